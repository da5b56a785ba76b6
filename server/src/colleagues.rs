//! Hands the simulator to the demo's pages, which cannot depend on it.

use anyhow::Result;
use domain::{Member, Party, Phrase, Shop, VisitId, views::Sample};
use simulator::Simulator;

pub(crate) struct Simulated(pub(crate) Simulator);

#[async_trait::async_trait]
impl app::Colleagues for Simulated {
    fn shop(&self) -> &Shop {
        self.0.shop()
    }

    fn staff(&self) -> &[Member] {
        self.0.staff()
    }

    async fn sample(&self) -> Result<Sample> {
        self.0.sample().await
    }

    async fn play(&self, visit: VisitId, party: Party) -> Result<()> {
        self.0.play(visit, party).await.map(drop)
    }

    async fn hint(&self, visit: VisitId) -> Result<Option<Phrase>> {
        self.0.hint(visit).await
    }
}
