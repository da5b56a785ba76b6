//! Reads a technician's photo, and suggests the result of the check that it was taken for.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use domain::{Pattern, PhotoId, Sighting, Suggestion, Text, models::Post, phrase};
use runtime::{Action, Agent, Choice, Effect, Task, ToolError, Toolbox, Transcript, context::clip};
use rust_decimal::{Decimal, prelude::FromPrimitive};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::visit::sighting;

use crate::{
    Crew,
    tools::{OrRefusal, names, refuse, scope},
    work,
};

pub(crate) const NAME: &str = "photo";

pub(crate) fn agent() -> Agent<Crew> {
    Agent::new(NAME, Pattern::React, Toolbox::default().action::<SuggestResult>(), rules)
        .guided(Post::Photos, include_str!("photo.md"))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Brief {
    pub(crate) photo: PhotoId,
    check: String,
    how: String,
    unit: Option<String>,
    outcomes: BTreeMap<String, String>,
}

/// None if the knowledge no longer has the check.
pub(crate) fn brief(crew: &Crew, sighting: &Sighting) -> Option<Brief> {
    let check = crew.knowledge.check(&sighting.check)?;
    Some(Brief {
        photo: sighting.photo,
        check: check.id.clone(),
        how: check.how.en.clone(),
        unit: check.unit.clone(),
        outcomes: check.outcomes.iter().map(|it| (it.id.clone(), it.label.en.clone())).collect(),
    })
}

fn rules(_: &Transcript) -> Result<Choice> {
    Choice::because(phrase!("think-cannot-see")).call(SuggestResult::default())
}

names! { SuggestResult = "suggest_result" }

/// Say what the photo shows, and finish.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct SuggestResult {
    outcome: Option<String>,
    reading: Option<f64>,
    /// What you see, in one sentence.
    remark: Option<String>,
}

impl Action<Crew> for SuggestResult {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let Brief { check, .. } = task.input(tx).await?;
        let check = crew.knowledge.check(&check).context("a check has gone from the knowledge")?;
        let reading = self.reading.filter(|_| check.unit.is_some()).and_then(Decimal::from_f64);
        let reading = reading.map(|reading| reading.round_dp(3).normalize());
        let outcome = match (reading, &self.outcome) {
            (Some(reading), _) => check.outcome_at(reading),
            (None, Some(id)) => match check.outcomes.iter().find(|outcome| outcome.id == *id) {
                None => return refuse(phrase!("tool-unknown-id", id = clip(id))),
                known => known,
            },
            (None, None) => None,
        };
        let remark: domain::Phrase = match (self.remark, outcome) {
            (Some(remark), _) => (&Text::typed(clip(&remark))).into(),
            (None, Some(outcome)) => (&outcome.label).into(),
            (None, None) => phrase!("sighting-unread"),
        };
        let (reading, outcome) = (reading.filter(|_| outcome.is_some()), outcome.cloned());
        let suggestion = Suggestion { outcome, reading, remark: remark.clone() };
        let ((actor, visit), inquiry) = (scope(task), work::index_in(&task.subject));
        sighting::suggest(tx, &actor, (visit, inquiry), suggestion).await.or_refusal()?;
        Ok(Effect::Finish(remark))
    }
}
