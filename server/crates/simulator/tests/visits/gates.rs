//! What cannot be done without a person, or twice, or on an old version.

use domain::{
    Problem, Role, Stage,
    forms::{Assignment, Decision, EstimateEdit, InspectionReport, JobEdit},
    views::{Saved, VisitView},
};
use workshop::{
    Actor, audit, tracking,
    visit::{approval, consent, dispatch, editor, hand_over, invoice, quality, repair},
};

use crate::bench::{Bench, Q5, act, assert_refused};

fn discounted(view: &VisitView, discount: &str) -> EstimateEdit {
    let jobs =
        view.visit.proposed().map(|job| JobEdit { discount: discount.into(), ..JobEdit::of(job) });
    EstimateEdit { version: view.visit.edition, jobs: jobs.collect(), send: true }
}

#[tokio::test]
async fn an_agent_can_pass_neither_gate_nor_touch_another_visit() {
    let bench = Bench::new().await;
    let (visit, other) = (bench.arrive(Q5).await, bench.arrive(Q5).await);
    let agent = Actor::Agent { shop: bench.simulator.shop().id, visit };
    let view = bench.play_to(visit, Stage::Draft).await;
    let report = InspectionReport::default();

    assert_eq!(
        act!(bench, approval::decide, &agent, view.requests[0].id, &Decision::Approve),
        Err(Problem::Forbidden)
    );
    assert_eq!(act!(bench, consent::give, &agent, 1, &[]), Err(Problem::Forbidden));
    assert_eq!(act!(bench, quality::inspect, &agent, visit, &report), Err(Problem::Forbidden));
    assert_eq!(act!(bench, hand_over::release, &agent, visit), Err(Problem::Forbidden));
    assert_eq!(act!(bench, invoice::issue, &agent, other), Err(Problem::NotFound));
    assert_refused(act!(bench, invoice::issue, &agent, visit), "refused-not-inspected");
}

#[tokio::test]
async fn of_two_advisors_deciding_at_once_one_is_told_who_did() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let request = bench.play_to(visit, Stage::Draft).await.requests[0].id;
    let decide = async |nth| {
        act!(bench, approval::decide, &bench.nth(Role::Advisor, nth), request, &Decision::Approve)
    };
    let (first, second) = tokio::join!(decide(0), decide(1));
    assert_refused(if first.is_ok() { second } else { first }, "refused-already-decided");
}

#[tokio::test]
async fn a_large_discount_goes_to_the_manager_whose_rejection_reaches_its_author() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let view = bench.play_to(visit, Stage::Draft).await;
    let (advisor, manager, first) =
        (bench.the(Role::Advisor), bench.the(Role::Manager), view.requests[0].id);

    let saved = act!(bench, editor::save, &advisor, visit, &discounted(&view, "10.5%"));
    assert_eq!(saved, Ok(Saved::WithManager));
    let escalated = bench.request(visit).await.id;
    assert_eq!(
        act!(bench, approval::decide, &advisor, escalated, &Decision::Approve),
        Err(Problem::Forbidden)
    );
    assert_refused(
        act!(bench, approval::decide, &manager, first, &Decision::Approve),
        "refused-already-decided",
    );

    act!(
        bench,
        approval::decide,
        &manager,
        escalated,
        &Decision::Reject { reason: "Use cheaper parts".into() }
    )
    .unwrap();
    let view = bench.view(visit).await;
    let note =
        domain::phrase!("estimate-rejected", name = "manager 5", reason = "Use cheaper parts");
    assert_eq!(view.visit.estimate_at(Stage::Draft).unwrap().note, Some(note));
    assert_eq!(
        act!(bench, editor::save, &advisor, visit, &discounted(&view, "10")),
        Ok(Saved::Sent)
    );
    bench.finish(visit).await;
}

#[tokio::test]
async fn consent_is_given_once_and_for_the_version_shown() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let (customer, technician) = (bench.customer(visit), bench.the(Role::Technician));
    let draft = bench.play_to(visit, Stage::Draft).await.visit;
    let (version, job) = (draft.estimate_at(Stage::Draft).unwrap().version, draft.jobs[0].id);
    assert_refused(
        act!(bench, consent::give, &customer, version, &[job]),
        "refused-estimate-changed",
    );
    let shown = tracking::view(&mut bench.db.read().await.unwrap(), &customer).await.unwrap();
    assert_eq!((shown.offer, shown.jobs), (None, vec![]));

    bench.play_to(visit, Stage::Sent).await;
    assert_refused(act!(bench, repair::complete, &technician, visit, job), "refused-no-consent");
    assert_refused(
        act!(bench, consent::give, &customer, version + 1, &[job]),
        "refused-estimate-changed",
    );
    act!(bench, consent::give, &customer, version, &[job]).unwrap();
    assert_refused(act!(bench, consent::give, &customer, version, &[]), "refused-estimate-changed");
    assert_refused(
        act!(bench, repair::complete, &technician, visit, draft.jobs[1].id),
        "refused-no-consent",
    );
}

#[tokio::test]
async fn a_car_leaves_only_after_someone_else_has_checked_it() {
    let bench = Bench::new().await;
    let visit = bench.arrive("Oil change please").await;
    bench.play_until(visit, |view| view.visit.awaits_inspection()).await;
    let (advisor, pass) = (bench.the(Role::Advisor), InspectionReport::default());

    assert_refused(act!(bench, hand_over::release, &advisor, visit), "refused-not-inspected");
    act!(bench, hand_over::cancel, &advisor, visit, "In a hurry").unwrap();
    assert_refused(act!(bench, hand_over::release, &advisor, visit), "refused-not-inspected");
    assert_refused(
        act!(bench, quality::inspect, &bench.the(Role::Technician), visit, &pass),
        "refused-own-work",
    );
    act!(bench, quality::inspect, &bench.nth(Role::Technician, 1), visit, &pass).unwrap();
    act!(bench, invoice::issue, &advisor, visit).unwrap();
    act!(bench, hand_over::release, &advisor, visit).unwrap();
}

#[tokio::test]
async fn the_audit_notices_records_that_were_tampered_with() {
    let bench = Bench::new().await;
    let visit = bench.arrive("Oil change please").await;
    let job = bench.finish(visit).await.visit.jobs[0].id;

    let mut tx = bench.db.begin().await.unwrap();
    tx.query("DELETE FROM consented_jobs").execute().await.unwrap();
    tx.query("UPDATE parts SET on_hand = on_hand + 1 WHERE number = 'brake_disc-oem'")
        .execute()
        .await
        .unwrap();
    tx.query(
        r#"UPDATE visits SET record = replace(record, '"faults":[]', '"faults":[{"key":"x"}]')"#,
    )
    .execute()
    .await
    .unwrap();
    assert_eq!(
        audit::violations(&mut tx, &bench.the(Role::Manager)).await.unwrap(),
        [
            audit::Violation::StockDiffersFromMovements { part: "brake_disc-oem".into() },
            audit::Violation::WorkWithoutConsent { visit, job },
            audit::Violation::HandOverWithoutCheck { visit },
            audit::Violation::InvoiceDiffersFromConsent { visit },
        ]
    );
}

#[tokio::test]
async fn lowering_the_labour_is_a_discount_too() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let view = bench.play_to(visit, Stage::Draft).await;
    let mut edit = discounted(&view, "");
    edit.jobs.iter_mut().for_each(|job| job.labour = "0".into());
    assert_eq!(
        act!(bench, editor::save, &bench.the(Role::Advisor), visit, &edit),
        Ok(Saved::WithManager)
    );
}

#[tokio::test]
async fn when_every_technician_has_had_a_hand_in_it_the_advisors_are_asked_to_check() {
    let bench = Bench::new().await;
    let visit = bench.arrive("Oil change please").await;
    let job = bench.play_until(visit, |view| view.visit.awaits_inspection()).await.visit.jobs[0].id;
    let second = bench.nth(Role::Technician, 1);
    act!(
        bench,
        quality::inspect,
        &second,
        visit,
        &InspectionReport { round: 0, failed: vec![0], ..Default::default() }
    )
    .unwrap();
    act!(bench, repair::complete, &second, visit, job).unwrap();

    let pass = InspectionReport { round: 1, ..Default::default() };
    assert_refused(
        act!(bench, quality::inspect, &bench.the(Role::Technician), visit, &pass),
        "refused-own-work",
    );
    let cards =
        workshop::board::cards(&mut bench.db.read().await.unwrap(), &bench.the(Role::Advisor))
            .await
            .unwrap();
    assert_eq!(cards[0].todo, [domain::phrase!("todo-inspect")]);
}

#[tokio::test]
async fn a_reassignment_made_from_an_old_page_is_refused() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let technicians = bench.view(visit).await.technicians;
    let (advisor, first, second) = (bench.the(Role::Advisor), technicians[0].id, technicians[1].id);
    act!(bench, dispatch::assign, &advisor, visit, &Assignment::to(second, Some(first))).unwrap();
    assert_refused(
        act!(bench, dispatch::assign, &advisor, visit, &Assignment::to(first, Some(first))),
        "refused-outdated",
    );
}

#[tokio::test]
async fn a_customer_who_answers_late_is_told_a_later_time_only_once_the_advisor_approves() {
    let bench = Bench::new().await;
    let visit = bench.arrive("Oil change please").await;
    let promised = bench.play_to(visit, Stage::Sent).await.visit.promise;
    bench.clock.advance_to(bench.clock.now() + domain::Minutes::days(1));

    let view = bench.play_to(visit, Stage::Answered).await;
    let domain::Ask::Approval(domain::Action::MovePromise { to, .. }) = view.requests[0].ask else {
        panic!()
    };
    assert!(view.visit.promise == promised && to > bench.clock.now());
    act!(
        bench,
        approval::decide,
        &bench.the(Role::Advisor),
        view.requests[0].id,
        &Decision::Approve
    )
    .unwrap();
    assert_eq!(bench.view(visit).await.visit.promise.unwrap().current, to);
}

#[tokio::test]
async fn an_approval_left_for_half_an_hour_is_put_before_the_manager_and_not_approved() {
    let bench = Bench::new().await;
    let visit = bench.arrive("Oil change please").await;
    let request = bench.request(visit).await;
    for (minutes, expected) in [(29, vec![]), (30, vec![request.ask.title()])] {
        bench.clock.advance_to(request.opened_at + domain::Minutes(minutes));
        let cards =
            workshop::board::cards(&mut bench.db.read().await.unwrap(), &bench.the(Role::Manager))
                .await;
        assert_eq!(cards.unwrap()[0].todo, expected);
    }
    assert_eq!(bench.request(visit).await, request);
}
