//! Watching the schedule. Work overruns with nothing being written, so somebody has to look.

use std::time::Duration;

use store::Store;
use tokio_util::sync::CancellationToken;
use workshop::{Actor, schedule::drift, shops};

const EVERY: Duration = Duration::from_secs(60);

/// Every node does this. Flagging a visit twice does no more than flagging it once.
pub(crate) async fn schedules(store: Store, stop: CancellationToken) {
    while stop.run_until_cancelled(tokio::time::sleep(EVERY)).await.is_some() {
        if let Err(error) = look(&store).await {
            tracing::error!(%error, "cannot review the schedule");
        }
    }
}

async fn look(store: &Store) -> workshop::Result<()> {
    let shops = shops::all(&mut store.read().await?).await?;
    for shop in shops.iter().filter(|shop| shop.settings.agents) {
        let operator = Actor::Operator(shop.id);
        let drifting = drift::find(&mut store.read().await?, &operator).await?;
        if !drifting.is_empty() {
            let mut tx = store.begin().await?;
            drift::flag(&mut tx, &operator, &drifting).await?;
            tx.commit().await?;
        }
    }
    Ok(())
}
