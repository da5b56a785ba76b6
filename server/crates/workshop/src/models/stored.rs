//! A shop's setup and its keys, as they are kept.

use std::collections::BTreeMap;

use domain::{LogKind, Phrase, ProviderId, Settings, ShopId, models::Setup};
use store::{Conn, Json, Tx};

use crate::{
    Actor, Result,
    actor::Who,
    edit::refuse_in_demo,
    log::{self, Deed},
    shops,
};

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

    /// For a change. Anyone can be the demo's manager, so it gets no say in where calls go.
    pub(super) async fn open(tx: &mut Tx, actor: &Actor) -> Result<Stored> {
        actor.require(&[Who::MANAGER])?;
        let shop = shops::lock(tx, actor).await?;
        refuse_in_demo(&shop, actor)?;
        Stored::of(tx, shop.id).await
    }

    pub(super) async fn save(&self, tx: &mut Tx, actor: &Actor, what: Phrase) -> Result<()> {
        let upsert = tx.query(
            "INSERT INTO model_setups (shop, setup, keys) VALUES ($1, $2, $3)
             ON CONFLICT (shop) DO UPDATE SET setup = $2, keys = $3",
        );
        upsert.bind(self.shop).bind(Json(&self.setup)).bind(Json(&self.keys)).execute().await?;
        log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
    }
}
