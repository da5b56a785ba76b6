//! The imported price list, which prices every model that has no typed price.

mod rule;

use domain::{
    ShopId, Time,
    models::{DOLLARS, Model, Price, Provider, Quote},
};
use serde::{Deserialize, Serialize};
use store::{Conn, Json};

use self::rule::Rule;
use crate::Result;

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
