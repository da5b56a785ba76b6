//! An approval belongs to one action, with the arguments that were shown, and runs once.

use domain::{Action, Ask, DocumentKind, Problem, Role, Stage, forms::Decision};
use store::Message;
use workshop::visit::approval;

use super::{
    changes::{budget, change},
    scripted,
};
use crate::bench::{Q5, act, assert_refused};

#[tokio::test]
async fn two_requests_made_side_by_side_are_settled_apart_though_their_calls_share_an_id() {
    let (bench, _server) = scripted(|_| None).await;
    let visit = bench.arrive("The brakes squeal. The air conditioning blows warm air.").await;
    let before = bench.view(visit).await.requests;
    assert!(before.len() == 2 && before[0].id != before[1].id);

    bench.simulator.play(visit, domain::Party::Technician).await.unwrap();
    bench.runtime.settle().await.unwrap();
    let after = bench.view(visit).await;
    assert!(!after.requests.contains(&before[0]) && after.requests.contains(&before[1]));
    assert_eq!(after.visit.inquiries[before[1].ask.inquiry().unwrap()].findings, []);
}

#[tokio::test]
async fn a_decided_approval_does_not_fire_again() {
    let (bench, _server) = scripted(|_| None).await;
    let (visit, advisor) = (bench.arrive(Q5).await, bench.the(Role::Advisor));
    let request = bench.play_to(visit, Stage::Draft).await.requests.remove(0);
    act!(bench, approval::decide, &advisor, request.id, &Decision::Approve).unwrap();

    let again = act!(bench, approval::decide, &advisor, request.id, &Decision::Approve);
    assert_refused(again, "refused-already-decided");
    let mut tx = bench.db.begin().await.unwrap();
    for task in runtime::task::in_scope(&mut tx, visit.into()).await.unwrap() {
        tx.enqueue(Message::Drive(task.id));
    }
    tx.commit().await.unwrap();
    bench.runtime.settle().await.unwrap();
    let documents = bench.view(visit).await.documents;
    assert_eq!(documents.iter().filter(|it| it.kind == DocumentKind::Estimate).count(), 1);
}

#[tokio::test]
async fn an_approval_cannot_be_used_for_an_estimate_that_has_changed() {
    let (bench, _server) = scripted(|_| None).await;
    let (visit, advisor) = (bench.arrive(Q5).await, bench.the(Role::Advisor));
    let shown = bench.play_to(visit, Stage::Draft).await.requests.remove(0);
    change(&bench, visit, budget(1)).await;

    let decided = act!(bench, approval::decide, &advisor, shown.id, &Decision::Approve);
    assert!(matches!(decided, Err(Problem::Refused(_))));
    assert!(bench.view(visit).await.visit.estimate_at(Stage::Draft).is_some());
    assert!(matches!(bench.request(visit).await.ask, Ask::Approval(Action::SendEstimate { .. })));
}
