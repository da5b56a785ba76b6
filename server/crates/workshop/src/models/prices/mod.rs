//! The imported price list, which prices every model that has no typed price.

mod file;
mod rule;

use domain::{
    LogKind, ShopId, Time,
    models::{DOLLARS, Model, Price, PriceListSummary, Provider, Quote},
    phrase,
};
use serde::{Deserialize, Serialize};
use store::{Conn, Json, Tx};

pub use self::file::PriceFile;
use self::rule::Rule;
use super::stored::Stored;
use crate::{
    Actor, Result,
    log::{self, Deed},
};

/// Replaces the shop's list. Typed prices are kept with their models, and so are out of its reach.
pub async fn import_prices(tx: &mut Tx, actor: &Actor, file: PriceFile) -> Result<()> {
    let shop = Stored::open(tx, actor).await?.shop;
    let list = PriceList { imported_at: tx.now(), entries: file.entries };
    let upsert = tx.query(
        "INSERT INTO model_price_lists (shop, list) VALUES ($1, $2)
         ON CONFLICT (shop) DO UPDATE SET list = $2",
    );
    upsert.bind(shop).bind(Json(&list)).execute().await?;
    let what = phrase!("audit-model-prices", models = list.entries.len());
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

#[derive(Serialize, Deserialize)]
pub(super) struct PriceList {
    imported_at: Time,
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    provider: Provider,
    names: Rule,
    /// In US dollars. The last that has begun is in force, so an announced change needs no import.
    prices: Vec<Dated>,
}

#[derive(Serialize, Deserialize)]
struct Dated {
    from: Option<Time>,
    price: Price,
}

impl PriceList {
    pub(super) async fn of(conn: &mut Conn, shop: ShopId) -> Result<Option<PriceList>> {
        let query = conn.query("SELECT list FROM model_price_lists WHERE shop = $1");
        Ok(query.bind(shop).optional().await?.map(|(Json(list),)| list))
    }

    pub(super) fn summary(&self) -> PriceListSummary {
        PriceListSummary { imported_at: self.imported_at, models: self.entries.len() }
    }

    pub(super) fn quote(&self, model: &Model, now: Time) -> Option<Quote> {
        let name = model.name.to_lowercase();
        let mut entries = self.entries.iter();
        let Entry { prices, .. } = entries
            .find(|entry| entry.provider == model.endpoint.provider && entry.names.admit(&name))?;
        let in_force = prices.iter().rfind(|dated| dated.from.is_none_or(|from| from <= now));
        let price = in_force.or(prices.first())?.price;
        Some(Quote { price, currency: DOLLARS.to_owned(), at: self.imported_at })
    }
}
