//! From a shop's choices to models that can be called.

use std::time::Duration;

use domain::{
    Problem, Time,
    models::{
        Budget, Endpoint, Key, Lineup, Model, ModelRef, Period, Post, Quote, ServerModels, Setup,
    },
};
use store::Conn;

use super::{prices::PriceList, stored::Stored};
use crate::{Actor, Result, actor::Who, hours::Calendar};

/// Who decides at a post. A chosen model that the server no longer has leaves it to the rules.
pub async fn lineup(
    conn: &mut Conn,
    actor: &Actor,
    post: Post,
    server: &ServerModels,
) -> Result<Lineup> {
    actor.require(&[Who::Agent, Who::MANAGER])?;
    let stored = Stored::of(conn, actor.shop()).await?;
    let (choices, budgets) = (&stored.setup.choices, budgets_of(&stored, conn.now()));
    let fit = |chosen: Option<ModelRef>| {
        let found = find(&stored, &chosen?, server)?;
        (post != Post::Photos || found.model.takes_photos).then_some(found)
    };
    let Some(first) = fit(choices.first(post, servers_first(server, post))) else {
        return Ok(Lineup { budgets, ..Lineup::default() });
    };
    let fallback = fit(choices.second(server.fallback.as_ref().map(reference)))
        .filter(|fallback| fallback.model != first.model);
    let found = [Some(first), fallback, fit(choices.cheaper.model().cloned())];

    let list = match found.iter().flatten().any(Found::needs_list) {
        true => PriceList::of(conn, stored.shop).await?,
        false => None,
    };
    let [first, fallback, cheaper] =
        found.map(|found| Some(found?.priced(&stored, list.as_ref(), conn.now())));
    Ok(Lineup { first, fallback, cheaper, budgets })
}

/// Every model that a manager can pick, with a label: the shop's, and then the server's.
pub async fn choices(
    conn: &mut Conn,
    actor: &Actor,
    server: &ServerModels,
) -> Result<Vec<(ModelRef, String)>> {
    actor.require(&[Who::MANAGER])?;
    let setup = Stored::of(conn, actor.shop()).await?.setup;
    let all = references(&setup, server).into_iter();
    Ok(all.map(|model| (model.clone(), setup.label(&model))).collect())
}

pub async fn resolve(
    conn: &mut Conn,
    actor: &Actor,
    model: &ModelRef,
    server: &ServerModels,
) -> Result<Model> {
    actor.require(&[Who::MANAGER])?;
    let stored = Stored::of(conn, actor.shop()).await?;
    let found = find(&stored, model, server).ok_or(Problem::NotFound)?;
    let list = PriceList::of(conn, stored.shop).await?;
    Ok(found.priced(&stored, list.as_ref(), conn.now()))
}

pub async fn budgets(conn: &mut Conn, actor: &Actor) -> Result<Vec<Budget>> {
    actor.require(&[Who::Agent, Who::MANAGER])?;
    Ok(budgets_of(&Stored::of(conn, actor.shop()).await?, conn.now()))
}

fn budgets_of(stored: &Stored, now: Time) -> Vec<Budget> {
    let calendar = Calendar::of(&stored.settings);
    let limits = stored.setup.spending.budgets.iter();
    let budget = |(&period, &limit)| Budget { period, limit, since: start(&calendar, period, now) };
    limits.map(budget).collect()
}

pub(super) fn start(calendar: &Calendar, period: Period, now: Time) -> Option<Time> {
    match period {
        Period::Task | Period::Visit => None,
        Period::Day => Some(calendar.at(calendar.date(now), 0)),
        Period::Month => Some(calendar.at(calendar.date(now).first_of_month(), 0)),
    }
}

/// A model whose tariff is still to be worked out, unless the server's options gave it one.
pub(super) struct Found<'a> {
    pub(super) model: Model,
    pub(super) typed: Option<&'a Quote>,
}

impl Found<'_> {
    fn needs_list(&self) -> bool {
        self.model.tariff.is_none() && self.typed.is_none()
    }

    fn priced(self, stored: &Stored, list: Option<&PriceList>, now: Time) -> Model {
        let Found { model, typed } = self;
        let tariff = model.tariff.or_else(|| {
            let quote = typed.cloned().or_else(|| list?.quote(&model, now))?;
            stored.setup.spending.tariff(&quote, &stored.settings.currency)
        });
        Model { tariff, ..model }
    }
}

pub(super) fn find<'a>(
    stored: &'a Stored,
    model: &ModelRef,
    server: &ServerModels,
) -> Option<Found<'a>> {
    let own = match model {
        ModelRef::Shop(id) => stored.setup.model(*id)?,
        ModelRef::Server(name) => {
            let model = servers(server).find(|model| model.name == *name)?.clone();
            return Some(Found { model, typed: None });
        }
    };
    let provider = stored.setup.provider(own.provider)?;
    let endpoint = Endpoint {
        provider: provider.kind,
        url: provider.url.clone(),
        key: stored.keys.get(&provider.id).and_then(|key| Key::new(key)),
        timeout: Duration::from_secs(provider.timeout_seconds.into()),
        most_at_once: provider.most_at_once,
    };
    let model =
        Model { endpoint, name: own.name.clone(), takes_photos: own.takes_photos, tariff: None };
    Some(Found { model, typed: own.price.as_ref() })
}

pub(super) fn references(setup: &Setup, server: &ServerModels) -> Vec<ModelRef> {
    let mut all: Vec<ModelRef> = setup.models.iter().map(|own| ModelRef::Shop(own.id)).collect();
    for model in servers(server).map(reference) {
        if !all.contains(&model) {
            all.push(model);
        }
    }
    all
}

pub(super) fn servers_first(server: &ServerModels, post: Post) -> Option<ModelRef> {
    server.by_post.get(&post).or(server.default.as_ref()).map(reference)
}

fn servers(server: &ServerModels) -> impl Iterator<Item = &Model> {
    server.default.iter().chain(server.by_post.values()).chain(&server.fallback)
}

pub(super) fn reference(servers: &Model) -> ModelRef {
    ModelRef::Server(servers.name.clone())
}
