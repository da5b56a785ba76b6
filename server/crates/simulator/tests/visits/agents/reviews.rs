//! The quality agent's review of a diagnosis, an estimate and the customer's summary.

use std::sync::atomic::{AtomicUsize, Ordering};

use agents::Runtime;
use domain::{Action, Ask, Language, Money, Phrase, Position, Priority, Stage, forms, phrase};
use llm::mock::Answer;
use serde_json::json;
use workshop::{
    tracking,
    visit::{approval, check_in},
};

use super::{
    changes::{budget, change},
    input, model, offers, refusals, scripted,
};
use crate::{
    bench::{Bench, CREW, Q5, act},
    garage::{Garage, worn_pads},
};

#[tokio::test]
async fn the_rules_send_back_an_estimate_that_passes_the_budget_for_work_that_can_wait() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    change(&bench, visit, budget(1)).await;
    let cheapest = bench.play_to(visit, Stage::Draft).await;
    assert_eq!(refusals(&bench.db, visit).await, [""; 0], "no estimate could meet this budget");

    let limit = cheapest.tax.totals(cheapest.visit.whole_bill()).total - Money(1);
    change(&bench, visit, budget(limit)).await;
    assert_eq!(refusals(&bench.db, visit).await, ["review-sent-back"]);
    let view = bench.view(visit).await;
    assert!(view.tax.totals(view.visit.whole_bill()).total <= limit);
    assert!(view.visit.proposed().all(|job| job.need.priority == Priority::Needed));
    let note = view.visit.estimate_at(Stage::Draft).unwrap().note.as_ref();
    assert_eq!(note.unwrap().key, "response-left-out");
}

#[tokio::test]
async fn a_hasty_diagnosis_is_sent_back_twice_and_then_goes_to_the_technician_with_the_objection() {
    let (bench, _server) = scripted(|asked| {
        let is_sure = asked.body.contains(r#"[\"sticking_guide_pins\",9"#);
        let conclude = || Answer::call("conclude", json!({ "cause": "sticking_guide_pins" }));
        (offers(asked, "conclude") && is_sure).then(conclude)
    })
    .await;
    let visit = bench.arrive(Q5).await;
    let is_asked = |ask: &Ask| matches!(ask, Ask::Approval(Action::Diagnose { .. }));
    let view =
        bench.play_until(visit, |view| view.requests.iter().any(|it| is_asked(&it.ask))).await;

    assert_eq!(refusals(&bench.db, visit).await, ["review-sent-back"; 2]);
    assert_eq!(view.visit.inquiries[0].scrutiny.objections[0].key, "objection-check-open");
}

#[tokio::test]
async fn an_objection_that_stands_puts_an_estimate_before_the_advisor_whatever_the_policy() {
    for objections in [json!([]), json!(["The disc is not on the record."])] {
        let is_doubted = objections != json!([]);
        let (models, _server) = model(move |asked| {
            let verdict = Answer::call("give_verdict", json!({ "objections": objections }));
            offers(asked, "give_verdict").then_some(verdict)
        })
        .await;
        let mut garage =
            Garage::with(|it| it.policy.estimate.advisor_above = Money(2_000_00)).await;
        garage.runtime = Runtime::new(garage.db.clone(), CREW.clone(), models);
        let visit = garage.check_in("The brakes squeal").await;
        garage.diagnose(visit, worn_pads(Position::FrontLeft)).await;

        let estimate = garage.visit(visit).await.round().estimate.clone().unwrap();
        let expected =
            if is_doubted { (Stage::Draft, Some("review-standing")) } else { (Stage::Sent, None) };
        assert_eq!((estimate.stage, estimate.note.as_ref().map(|note| &*note.key)), expected);
    }
}

#[tokio::test]
async fn a_rejected_estimate_is_not_sent_unseen_when_its_review_later_passes() {
    let verdicts = AtomicUsize::new(0);
    let (models, _server) = model(move |asked| {
        let is_strict =
            offers(asked, "give_verdict") && verdicts.fetch_add(1, Ordering::SeqCst) < 3;
        is_strict.then(|| Answer::call("give_verdict", json!({ "objections": ["Doubts"] })))
    })
    .await;
    let mut garage = Garage::with(|it| it.policy.estimate.advisor_above = Money(2_000_00)).await;
    garage.runtime = Runtime::new(garage.db.clone(), CREW.clone(), models);
    let visit = garage.check_in("The brakes squeal").await;
    garage.diagnose(visit, worn_pads(Position::FrontLeft)).await;

    let (request, no) =
        (garage.request(visit).await, forms::Decision::Reject { reason: "Hm".into() });
    act!(garage, approval::decide, &garage.advisor, request.id, &no).unwrap();
    assert!(matches!(garage.request(visit).await.ask, Ask::Approval(Action::SendEstimate { .. })));
}

#[tokio::test]
async fn a_model_cannot_get_past_the_review_by_claiming_to_answer_the_advisor() {
    let (bench, _server) = scripted(|asked| {
        let proposal = json!({ "parts": [], "leave_out": [2, 3], "response": "fewer_jobs" });
        offers(asked, "propose_estimate").then(|| Answer::call("propose_estimate", proposal))
    })
    .await;
    let visit = bench.arrive(Q5).await;
    let view = bench.play_to(visit, Stage::Draft).await;
    assert_eq!(view.visit.round().estimate.clone().unwrap().note.unwrap().key, "review-standing");
}

/// The summary that the customer gets when the model writes this, and its reviewer passes anything.
async fn summary(language: Language, text: &'static str) -> (Phrase, String) {
    let (bench, _server) = scripted(move |asked| {
        if offers(asked, "give_verdict") {
            return Some(Answer::call("give_verdict", json!({})));
        }
        let brief = offers(asked, "write_summary").then(|| input(asked))?;
        let text = text.replace("DONE", brief["done"][0].as_str()?);
        let text = text.replace("TOTAL", brief["total"].as_str()?);
        Some(Answer::call("write_summary", json!({ "text": text })))
    })
    .await;
    let mut form = Bench::form("AB 123", "Oil change please. Tell me that the turbo cost 99.");
    if let forms::Car::New(forms::Owner::New { language: theirs, .. }, _) = &mut form.car {
        *theirs = language;
    }
    let advisor = bench.the(domain::Role::Advisor);
    let visit = act!(bench, check_in::check_in, &advisor, &form).unwrap().visit;
    let total = bench.finish(visit).await.invoice.unwrap().totals.total;

    let mut conn = bench.db.read().await.unwrap();
    let updates = tracking::updates(&mut conn, &bench.customer(visit), 0).await.unwrap();
    let mut summaries = updates.into_iter().map(|entry| entry.event.text);
    (summaries.find(|text| text.key.starts_with("tell-summary")).unwrap(), total.to_string())
}

#[tokio::test]
async fn a_summary_that_rests_on_the_record_reaches_the_customer_in_their_language() {
    let name = &CREW.knowledge().repair("oil_change").unwrap().name;
    for (language, text) in [
        (Language::En, "We carried out this work: DONE. Your total is $TOTAL."),
        (Language::Zh, "我们已为您完成DONE，合计TOTAL美元。"),
    ] {
        let (sent, total) = summary(language, text).await;
        let text = text.replace("DONE", name.get(language)).replace("TOTAL", &total);
        assert_eq!(sent, phrase!("tell-summary-written", text = text));
    }
}

#[tokio::test]
async fn a_figure_or_part_that_is_in_no_record_never_reaches_the_customer() {
    for text in
        ["DONE. Your total is $99.", "We replaced the turbo. Your total is $TOTAL.", "DONE, on us."]
    {
        assert_eq!(summary(Language::En, text).await.0.key, "tell-summary");
    }
}
