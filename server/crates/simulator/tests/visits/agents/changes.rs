//! The customer changes their mind while agents work, and agents pass work between them.

use domain::{Grade, Role, Stage, VisitId, forms::Particulars};
use llm::mock::Answer;
use serde_json::json;
use workshop::visit::reception;

use super::{offers, refusals, scripted, tasks};
use crate::bench::{Bench, Q5, act};

/// Returns the agents that were started because of it.
pub(super) async fn change(bench: &Bench, visit: VisitId, form: Particulars) -> Vec<String> {
    let before = tasks(&bench.db, visit).await.len();
    act!(bench, reception::correct, &bench.the(Role::Advisor), visit, &form).unwrap();
    tasks(&bench.db, visit).await.split_off(before)
}

pub(super) fn budget(typed: impl ToString) -> Particulars {
    Particulars { budget: Some(typed.to_string()), ..Default::default() }
}

fn deadline(typed: &str) -> Particulars {
    Particulars { deadline: Some(typed.into()), ..Default::default() }
}

#[tokio::test]
async fn a_new_budget_redoes_the_estimate_and_nothing_else() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    assert_eq!(change(&bench, visit, budget(5000)).await, [""; 0], "nothing has used it yet");

    let before = bench.play_to(visit, Stage::Draft).await;
    assert_eq!(change(&bench, visit, budget(1)).await, ["parts"]);
    let after = bench.view(visit).await;
    let grade = |job: &domain::Job| Some(job.parts.first()?.chosen.as_ref()?.grade);
    assert_eq!(before.visit.jobs.iter().find_map(grade), Some(Grade::Oem));
    assert_eq!(after.visit.jobs.iter().find_map(grade), Some(Grade::Aftermarket));
    assert_eq!(after.visit.inquiries, before.visit.inquiries);
    assert!(after.requests.len() == 1 && after.requests[0].id != before.requests[0].id);
}

#[tokio::test]
async fn a_new_deadline_redoes_the_plan_and_leaves_the_estimate_that_was_in_a_hurry_already() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let before = bench.play_to(visit, Stage::Draft).await;
    assert!(before.visit.urgent);
    assert_eq!(change(&bench, visit, deadline("2026-01-06T12:00")).await, ["planner"]);
    let after = bench.view(visit).await;
    assert_eq!((after.visit.jobs, &after.requests[0]), (before.visit.jobs, &before.requests[0]));
}

#[tokio::test]
async fn parts_and_diagnosis_cannot_pass_a_car_back_and_forth() {
    let (bench, _server) = scripted(|asked| {
        offers(asked, "hand_off").then(|| Answer::call("hand_off", json!({ "reason": "Doubts" })))
    })
    .await;
    let visit = bench.arrive(Q5).await;
    bench.play_to(visit, Stage::Draft).await;
    assert_eq!(
        refusals(&bench.db, visit).await,
        ["hand-off-no-inputs"; 3],
        "nobody has doubted it"
    );
    bench.reject(visit, "Wrong diagnosis").await;
    bench.play_to(visit, Stage::Draft).await;

    let started = tasks(&bench.db, visit).await;
    assert_eq!(started.iter().filter(|agent| *agent == "diagnosis").count(), 3);
    assert!(refusals(&bench.db, visit).await.ends_with(&["hand-off-ping-pong".to_owned()]));
    bench.finish(visit).await;
}
