//! A shop's setup and its keys, as they are kept.

use std::collections::BTreeMap;

use domain::{ProviderId, Settings, ShopId, models::Setup};
use store::{Conn, Json};

use crate::Result;

/// Not `Debug`, so that the keys cannot slip into a log.
pub(super) struct Stored {
    pub(super) shop: ShopId,
    pub(super) settings: Settings,
    pub(super) setup: Setup,
    pub(super) keys: Keys,
}

type Keys = BTreeMap<ProviderId, String>;

impl Stored {
    pub(super) async fn of(conn: &mut Conn, shop: ShopId) -> Result<Stored> {
        let query = conn.query(
            "SELECT s.settings, m.setup, m.keys
             FROM shops s LEFT JOIN model_setups m ON m.shop = s.id WHERE s.id = $1",
        );
        let (Json(settings), setup, keys): (_, Option<Json<Setup>>, Option<Json<Keys>>) =
            query.bind(shop).one().await?;
        Ok(Stored {
            shop,
            settings,
            setup: setup.map(|Json(setup)| setup).unwrap_or_default(),
            keys: keys.map(|Json(keys)| keys).unwrap_or_default(),
        })
    }
}
