//! The setup as a manager sees it, worked out by the code that serves the agents.

use domain::models::{Model, ModelLine, ModelsView, Post, ServerModels};
use store::Conn;
use strum::VariantArray;

use super::{
    lineup::{Found, find, first, reference, references},
    prices::PriceList,
    stored::Stored,
};
use crate::{Actor, Result, actor::Who};

pub async fn view(conn: &mut Conn, actor: &Actor, server: &ServerModels) -> Result<ModelsView> {
    actor.require(&[Who::MANAGER])?;
    let stored = Stored::of(conn, actor.shop()).await?;
    let (list, now) = (PriceList::of(conn, stored.shop).await?, conn.now());
    let line = |found: Found| {
        let (model, price) = (found.reference.clone(), found.quote(&stored, list.as_ref(), now));
        let Model { name, takes_photos, tariff, .. } = found.priced(&stored, list.as_ref(), now);
        ModelLine { model, name, takes_photos, price, has_tariff: tariff.is_some() }
    };
    let all = references(&stored.setup, server);
    let first = |&post| Some((post, first(&stored, post, server)?.reference));
    let fallback = stored.setup.choices.second(server.fallback.as_ref().map(reference));
    Ok(ModelsView {
        models: all.iter().filter_map(|model| find(&stored, model, server)).map(line).collect(),
        firsts: Post::VARIANTS.iter().filter_map(first).collect(),
        fallback: fallback.filter(|model| all.contains(model)),
        price_list: list.as_ref().map(PriceList::summary),
        currency: stored.settings.currency,
        setup: stored.setup,
    })
}
