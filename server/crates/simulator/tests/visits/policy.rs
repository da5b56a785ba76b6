//! Who must approve an estimate, who pays for it, and two writers on one.

use domain::{
    Money, Payer, Role, Stage, Tiers,
    forms::{Decision, EstimateEdit, JobEdit, OwnDiagnosis, TypedWork},
    views::Saved,
};
use workshop::{
    Actor, inbox,
    visit::{approval, editor, estimate},
};

use crate::{
    bench::{act, assert_refused},
    garage::{Garage, job, names, part, read, work},
};

#[tokio::test]
async fn an_agents_estimate_needs_nobody_the_advisor_or_the_manager_by_its_amount() {
    let tiers = Tiers { advisor_above: Money(140_00), manager_above: Money(280_00) };
    let garage = Garage::with(|settings| settings.policy.estimate = tiers).await;
    let (advisor, manager) = (Some(Role::Advisor), Some(Role::Manager));
    for (hours, approver) in [("1", None), ("1.01", advisor), ("2", advisor), ("2.01", manager)] {
        let visit = garage.check_in("The brakes squeal").await;
        garage
            .diagnose(
                visit,
                OwnDiagnosis::Other(TypedWork { hours: hours.into(), ..work("Mount") }),
            )
            .await;
        let view = garage.view(visit).await;
        assert_eq!(view.requests.first().map(|request| request.role), approver, "{hours} h");
        assert_eq!(view.visit.estimate_at(Stage::Sent).is_some(), approver.is_none());
        // No tier does away with the customer's consent.
        assert_refused(garage.complete(visit, 1).await, "refused-no-consent");
    }
    for (reader, approvals) in [(&garage.technician, 0), (&garage.advisor, 2), (&garage.manager, 3)]
    {
        assert_eq!(read!(garage, inbox::view, reader).approvals.len(), approvals);
    }
}

#[tokio::test]
async fn an_estimate_over_the_budget_needs_the_advisor_whatever_the_tier() {
    let garage =
        Garage::with(|settings| settings.policy.estimate.advisor_above = Money(500_00)).await;
    for (budget, requests) in [("116.86", 0), ("116.85", 1)] {
        let mut form = garage.form(&["Oil change please"]);
        form.extras.budget = budget.into();
        let visit = garage.submit(&form).await.unwrap();
        assert_eq!(garage.view(visit).await.requests.len(), requests, "{budget}");
    }
}

#[tokio::test]
async fn goodwill_and_discounts_past_the_limit_go_to_the_manager() {
    let garage = Garage::with(|settings| {
        (settings.agents, settings.policy.goodwill) = (false, Money(50_00))
    })
    .await;
    let gift = |labour| JobEdit { payer: Payer::Goodwill, ..job("Mount", labour) };
    let off = |percent: &str| JobEdit {
        discount: percent.into(),
        parts: vec![part("Bush", "1", "50")],
        ..job("Mount", "200")
    };
    // Each total has the fee of 95 in it.
    for (job, saved, total) in [
        (gift("50"), Saved::Sent, 95_00),
        (gift("50.01"), Saved::WithManager, 95_00),
        (off("10"), Saved::Sent, 95_00 + 180_00 + 45_00 + 4_50),
        (off("20"), Saved::WithManager, 95_00 + 160_00 + 40_00 + 4_00),
    ] {
        let visit = garage.check_in("A noise").await;
        garage.diagnose(visit, OwnDiagnosis::Other(work("Mount"))).await;
        assert_eq!(garage.send(visit, &[job]).await, Ok(saved));
        let is_sent = garage.visit(visit).await.estimate_at(Stage::Sent).is_some();
        assert_eq!(is_sent, saved == Saved::Sent);
        assert_eq!(garage.total(visit).await, Money(total));
    }
}

#[tokio::test]
async fn each_payer_is_invoiced_for_their_own_jobs() {
    let garage = Garage::with(|settings| settings.policy.goodwill = Money(50_00)).await;
    let paid_by = |payer, name, labour| JobEdit {
        payer,
        parts: vec![part("Clip", "1", "10")],
        ..job(name, labour)
    };
    let jobs = [
        paid_by(Payer::Customer, "Mount", "100"),
        paid_by(Payer::Warranty, "Pump", "200"),
        paid_by(Payer::Insurer, "Bumper", "300"),
        paid_by(Payer::Goodwill, "Wipers", "20"),
    ];
    let visit = garage.agree(&jobs).await;
    assert_eq!(garage.finish(visit).await.account.bills.len(), 3);
    for (number, payer, lines, total) in [
        (1, Payer::Customer, 4, 111_00),
        (2, Payer::Warranty, 1, 211_00),
        (3, Payer::Insurer, 1, 311_00),
    ] {
        let invoice = garage.invoice(visit, number).await;
        assert_eq!(
            (invoice.payer, invoice.lines.len(), invoice.totals.total),
            (payer, lines, Money(total))
        );
    }
}

#[tokio::test]
async fn of_an_agent_and_a_person_on_one_estimate_the_later_is_refused() {
    let garage = Garage::new().await;
    let (visit, advisor) = (garage.check_in("Oil change please").await, &garage.advisor);
    let version = read!(garage, editor::sheet, advisor, visit).version;
    let jobs = [garage.draft(visit).await, vec![job("Wipers", "30")]].concat();
    let typed = EstimateEdit { version, jobs, send: false };

    // A colleague's rejection has the agent write another version meanwhile.
    let (request, cheaper) =
        (garage.request(visit).await.id, Decision::Reject { reason: "Too expensive".into() });
    act!(garage, approval::decide, &garage.manager, request, &cheaper).unwrap();
    let agents = garage.visit(visit).await;
    assert_refused(act!(garage, editor::save, advisor, visit, &typed), "refused-sheet-changed");
    assert_eq!(garage.visit(visit).await, agents);

    // What was typed can be sent again as it is.
    let again = EstimateEdit { version: agents.edition, ..typed };
    assert_eq!(act!(garage, editor::save, advisor, visit, &again), Ok(Saved::Draft));
    let agent = Actor::Agent { shop: advisor.shop(), visit };
    let draft = estimate::Draft { parts: vec![], leave_out: vec![], ..Default::default() };
    assert_refused(act!(garage, estimate::propose, &agent, visit, draft), "refused-outdated");
    assert_eq!(names(&garage.visit(visit).await.jobs), ["Change oil and filter", "Wipers"]);
}

#[tokio::test]
async fn an_editor_left_open_cannot_offer_again_what_has_been_consented_to() {
    let garage = Garage::by_hand().await;
    let jobs = vec![job("Mount", "100")];
    let visit = garage.quote(&jobs).await;
    let version = read!(garage, editor::sheet, &garage.advisor, visit).version;
    garage.answer(visit, |_| true).await;
    let edit = EstimateEdit { version, jobs, send: true };
    assert_refused(
        act!(garage, editor::save, &garage.advisor, visit, &edit),
        "refused-sheet-changed",
    );
    assert_eq!(garage.total(visit).await, Money(195_00));
}
