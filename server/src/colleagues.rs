//! Hands the simulator to the demo's pages, which cannot depend on it.

use anyhow::Result;
use domain::{Member, Party, Phrase, Shop, VisitId, trace::Replay, views::Sample};
use simulator::Simulator;

pub(crate) struct Simulated {
    simulator: Simulator,
    replays: Vec<Replay>,
}

impl Simulated {
    pub(crate) async fn of(simulator: Simulator) -> Result<Simulated> {
        Ok(Simulated { replays: simulator.replays().await?, simulator })
    }
}

#[async_trait::async_trait]
impl app::Colleagues for Simulated {
    fn shop(&self) -> &Shop {
        self.simulator.shop()
    }

    fn staff(&self) -> &[Member] {
        self.simulator.staff()
    }

    fn replays(&self) -> &[Replay] {
        &self.replays
    }

    async fn sample(&self) -> Result<Sample> {
        self.simulator.sample().await
    }

    async fn play(&self, visit: VisitId, party: Party) -> Result<()> {
        self.simulator.play(visit, party).await.map(drop)
    }

    async fn hint(&self, visit: VisitId) -> Result<Option<Phrase>> {
        self.simulator.hint(visit).await
    }
}
