//! A diagnosis before a panel, whose three members each weigh other evidence.

use diagnosis::Case;
use domain::{Arg, Concern, Deliberation, Finding, Phrase, Proposal, Visit, phrase};
use runtime::{
    Action, Effect, Task, ToolError,
    pattern::{
        delegation::Reports,
        panel::{self, MEMBER, Seat},
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::visit::diagnosis::note_panel;

use super::tools::{self, percent};
use crate::{
    Crew,
    tools::{OrRefusal, names, record, refuse, scope},
    work,
};

const CAUSES_DEBATED: usize = 3;
const REPAIRS_RECALLED: usize = 5;
/// The option that stands for any cause but those.
const ANOTHER: &str = "another_cause";

pub(super) async fn case(
    crew: &Crew,
    conn: &mut Conn,
    visit: &Visit,
    inquiry: usize,
) -> Result<panel::Case, ToolError> {
    let powertrain = workshop::visit::vehicle(conn, visit).await.or_refusal()?.powertrain;
    let whole = tools::case(visit, inquiry, powertrain);
    let mut ranked = crew.knowledge.assess(&whole).ranked;
    ranked.truncate(CAUSES_DEBATED);

    let seat = |view: &str, role: &str, case: Case<'_>, more: Vec<Phrase>| {
        let seen = crew.knowledge.assess(&case).ranked;
        let chance =
            |id: &String| seen.iter().find(|it| it.id == *id).map_or(0.0, |it| it.probability);
        let another = 1.0 - ranked.iter().map(|it| chance(&it.id)).sum::<f64>();
        let leanings = ranked.iter().map(|it| (it.id.clone(), percent(chance(&it.id))));
        Seat {
            agent: MEMBER.into(),
            view: view.into(),
            role: role.into(),
            facts: more.into_iter().chain(case.findings.iter().map(Finding::phrase)).collect(),
            leanings: leanings.chain([(ANOTHER.into(), percent(another))]).collect(),
        }
    };

    let bare = Concern { conditions: Vec::new(), ..whole.concern.clone() };
    let repairs = whole.history.iter().filter(|past| !past.declined).take(REPAIRS_RECALLED);
    let repairs =
        repairs.map(|past| phrase!("past-done", repair = past.title(), at = Arg::Date(past.at)));

    // The finding without which the leading cause would stand weakest.
    let without = |left_out: &Finding| -> Vec<Finding> {
        whole.findings.iter().filter(|it| *it != left_out).cloned().collect()
    };
    let leaders_chance = |findings: &[Finding]| {
        let seen = crew.knowledge.assess(&Case { findings, ..whole }).ranked;
        let leader = seen.iter().find(|it| ranked.first().is_some_and(|first| first.id == it.id));
        leader.map_or(0, |leader| percent(leader.probability))
    };
    let keystone = whole.findings.iter().min_by_key(|finding| leaders_chance(&without(finding)));
    let rest = keystone.map(without).unwrap_or_default();
    let doubted = keystone.map(|finding| phrase!("panel-doubted", finding = finding.phrase()));

    let seats = vec![
        seat(
            "symptoms",
            "You weigh how and when the fault shows itself, and know nothing of the car's past.",
            Case { history: &[], ..whole },
            vec![(&whole.concern.title).into()],
        ),
        seat(
            "history",
            "You weigh the car's earlier repairs, and whether one of them has failed.",
            Case { concern: &bare, ..whole },
            repairs.collect(),
        ),
        seat(
            "sceptic",
            "You assume that the most telling check misled, and weigh what is left.",
            Case { findings: &rest, ..whole },
            doubted.into_iter().collect(),
        ),
    ];
    let options = ranked.iter().map(|it| Proposal { id: it.id.clone(), name: (&it.name).into() });
    let another = Proposal { id: ANOTHER.into(), name: phrase!("panel-another-cause") };
    let question = phrase!("panel-which-cause", concern = &whole.concern.title);
    Ok(panel::Case { question, options: options.chain([another]).collect(), seats })
}

names! { ConsultPanel = "consult_panel" }

/// Hear three specialists, when the findings conflict.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ConsultPanel {}

impl Action<Crew> for ConsultPanel {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (visit, inquiry) = (record(tx, task).await?, work::index_in(&task.subject));
        if visit.inquiries[inquiry].findings.is_empty() {
            return refuse(phrase!("refused-no-findings"));
        }
        panel::convene(case(crew, tx, &visit, inquiry).await?)
    }

    async fn resume(
        self,
        reports: Reports,
        _: &Crew,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let Some(heard) = reports.first::<Deliberation>() else {
            return refuse(phrase!("panel-undecided"));
        };
        let ((actor, visit), inquiry) = (scope(task), work::index_in(&task.subject));
        note_panel(tx, &actor, (visit, inquiry), heard.clone()).await.or_refusal()?;
        let opinions = heard.opinions.iter().map(|it| (&it.view, &it.choice.id, &it.argument));
        Ok(Effect::Learn(serde_json::to_value(Vec::from_iter(opinions))?, heard.phrase()))
    }
}
