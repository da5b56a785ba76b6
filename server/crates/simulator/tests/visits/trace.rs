//! A visit's trace: its totals, its layout, its contexts, and trying a step again.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use domain::{
    Fate, Minutes, Problem, Role, TaskStatus, VisitEvent, VisitId,
    models::{ModelRef, ServerModels},
    trace::{Doing, Fidelity, Passage, Record, Tally, Timeline, Trace},
};
use llm::{
    Message, Prompt,
    mock::{self, Answer, Asked},
};
use runtime::Lab;
use serde_json::{Value, json};
use store::Store;
use tokio::sync::Notify;
use workshop::{
    Actor,
    visit::{hand_over, trace},
};

use crate::bench::{Bench, Q5, assert_refused};

pub(crate) async fn load(store: &Store, reader: &Actor, visit: VisitId) -> Trace {
    let mut conn = store.read().await.unwrap();
    let story = trace::story(&mut conn, reader, visit).await.unwrap();
    runtime::trace::load(&mut conn, reader.shop(), story).await.unwrap()
}

async fn managers(bench: &Bench, visit: VisitId) -> Trace {
    load(&bench.db, &bench.the(Role::Manager), visit).await
}

async fn guided_by(mock: &mock::Server) -> Bench {
    let models = ServerModels { default: Some(mock.model("sample")), ..Default::default() };
    Bench::with(models, 10).await
}

/// Breaks off its first answer. After that it calls the first tool offered until the rules step in.
async fn provider() -> (mock::Server, Arc<Mutex<Vec<Prompt>>>) {
    let received = Arc::new(Mutex::new(Vec::new()));
    let log = received.clone();
    let server = mock::Server::start(move |Asked { prompt, .. }| {
        let mut log = log.lock().unwrap();
        let answer = match log.is_empty() {
            true => Answer::Broken { text: "Let me see".into() },
            false => Answer::call(&prompt.tools[0].name, json!({})),
        };
        log.push(prompt);
        async { answer }
    });
    (server.await, received)
}

#[tokio::test]
async fn the_totals_are_the_ledgers_and_what_the_provider_billed() {
    let (mock, _) = provider().await;
    let bench = guided_by(&mock).await;
    let visit = bench.arrive(Q5).await;
    bench.finish(visit).await;

    let trace = managers(&bench, visit).await;
    let total = trace.total();
    assert_eq!(total.effort, bench.effort(visit).await);
    assert_eq!((total.tokens, total.effort.model_calls), (mock.billed(), mock.calls() as i64));
    let tariff = mock.model("sample").tariff.unwrap();
    assert_eq!(total.effort.spend_nanos, tariff.cost_nanos(mock.billed()));
    assert_eq!(trace.by_agent().into_iter().map(|(_, tally)| tally).sum::<Tally>(), total);
    let timeline = Timeline::of(&trace);
    assert_eq!(timeline.tally_at(timeline.last_moment()), total);

    let broken = &trace.tasks[0].calls[0];
    assert!(broken.error.is_some());
    assert_eq!((broken.said.as_deref(), broken.cost_nanos), (Some("Let me see"), None));
    assert_eq!((total.uncounted_calls, total.effort.unpriced_calls), (1, 1));

    let advisors = load(&bench.db, &bench.the(Role::Advisor), visit).await.total();
    assert_eq!((advisors.tokens, advisors.effort.spend_nanos), (total.tokens, 0));
}

#[tokio::test]
async fn every_context_that_a_model_was_sent_is_shown_as_it_was_received() {
    let (mock, received) = provider().await;
    let bench = guided_by(&mock).await;
    let visit = bench.arrive(Q5).await;
    bench.finish(visit).await;
    let (trace, shop) = (managers(&bench, visit).await, bench.simulator.shop().id);

    let mut unmatched = received.lock().unwrap().clone();
    for call in trace.tasks.iter().flat_map(|task| &task.calls) {
        let context = runtime::trace::context(&bench.runtime, shop, call.place).await;
        let context = context.unwrap().unwrap();
        assert_eq!(context.fidelity, Fidelity::AsSent);
        let shown = context.passages.iter().map(|passage| match passage {
            Passage::Told(text) | Passage::Result { content: text, .. } => json!(text),
            Passage::Turn(turn) => {
                turn.calls.iter().map(|it| json!([it.tool, it.arguments])).collect()
            }
            Passage::Photo { .. } => unreachable!(),
        });
        let tools = context.tools.iter().map(|tool| &*tool.name);
        let shown = json!([context.instructions, Vec::from_iter(tools), Vec::from_iter(shown)]);
        let sent = unmatched.iter().position(|prompt| outline(prompt) == shown);
        unmatched.remove(sent.unwrap_or_else(|| panic!("never received: {shown}")));
    }
    assert!(unmatched.is_empty() && mock.calls() > 10);

    let by_rules = trace.tasks.iter().find(|task| task.calls.is_empty()).unwrap();
    let context = runtime::trace::context(&bench.runtime, shop, (by_rules.id, 0)).await;
    assert_eq!(context.unwrap().unwrap().fidelity, Fidelity::NeverSent);
}

/// Without the ids of calls, which a client may rename.
fn outline(prompt: &Prompt) -> Value {
    let messages = prompt.messages.iter().map(|message| match message {
        Message::User(text) | Message::ToolResult { content: text, .. } => json!(text),
        Message::Assistant { calls, .. } => {
            calls.iter().map(|call| json!([call.name, call.arguments.to_string()])).collect()
        }
        Message::Photo(_) => unreachable!(),
    });
    let tools = prompt.tools.iter().map(|tool| &*tool.name);
    json!([prompt.system, Vec::from_iter(tools), Vec::from_iter(messages)])
}

#[tokio::test]
async fn trying_a_step_is_paid_for_and_changes_nothing_else() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let (before, view) = (managers(&bench, visit).await, bench.view(visit).await);
    let diagnosis = before.tasks.iter().find(|task| task.agent == "diagnosis").unwrap();
    let (shop, place) = (bench.simulator.shop().id, (diagnosis.id, 1));
    assert!(!view.requests.is_empty());

    let conclude = async |_| Answer::call("conclude", json!({ "cause": "worn_pads" }));
    let mock = mock::Server::start(conclude).await;
    let model = mock.model("other");
    let trial = bench.runtime.try_step(shop, place, &model, &[]).await.unwrap().unwrap();
    let trial = trial.unwrap().shown(place, &model, bench.clock.now());
    assert_eq!(trial.would_call[0].tool, "conclude");
    assert!(!bench.runtime.work_one().await.unwrap());

    let mut after = managers(&bench, visit).await;
    let entered = after.trials.pop().unwrap();
    assert_eq!((entered.place, entered.usage), (place, Some(mock.billed())));
    assert!(entered.cost_nanos > Some(0) && entered.cost_nanos == trial.call.cost_nanos);
    assert_eq!((after, bench.view(visit).await), (before, view));
    assert_eq!(load(&bench.db, &bench.the(Role::Advisor), visit).await.trials, []);
}

#[tokio::test]
async fn a_step_of_one_visit_is_not_found_through_another_and_the_demo_tries_none() {
    let mock = mock::Server::start(async |_| Answer::Status(400)).await;
    let bench = Bench::new().await;
    let (visit, other) = (bench.arrive(Q5).await, bench.arrive(Q5).await);
    let task = managers(&bench, visit).await.tasks[0].id;
    let (mut conn, manager) = (bench.db.read().await.unwrap(), bench.the(Role::Manager));
    for (through, seq, exists) in [(visit, 0, true), (other, 0, false), (visit, 99, false)] {
        let record = runtime::trace::record(&mut conn, manager.shop(), through.into(), (task, seq));
        assert_eq!(record.await.unwrap().is_some(), exists);
    }

    let server = ServerModels { default: Some(mock.model("sample")), ..Default::default() };
    let model = ModelRef::Server("sample".into());
    let tried = trace::to_try(&mut conn, &manager, visit, &model, &server).await;
    let problem = |error| match error {
        workshop::Error::Problem(problem) => problem,
        _ => Problem::Unavailable,
    };
    assert_refused(tried.map(drop).map_err(problem), "trace-try-in-demo");
}

#[tokio::test]
async fn a_stopped_clock_keeps_steps_in_order_and_a_wait_has_its_length() {
    let bench = Bench::new().await;
    let visit = bench.arrive(Q5).await;
    let asked = managers(&bench, visit).await.visit.events.len();
    bench.clock.advance_to(bench.clock.now() + Minutes(180));
    bench.finish(visit).await;
    let trace = managers(&bench, visit).await;
    let timeline = Timeline::of(&trace);

    assert_eq!(timeline.lanes.len(), trace.tasks.len());
    for lane in &timeline.lanes {
        let task = &trace.tasks[lane.task];
        assert_eq!(
            (lane.work.is_some(), lane.depth == 0),
            (task.parent.is_none(), task.parent.is_none())
        );
        assert_eq!(lane.status_at(lane.since - 1), None);
        assert_eq!(lane.status_at(timeline.last_moment()), Some(task.status));
        let mut reached = lane.span.from;
        for leg in &lane.legs {
            assert!(reached <= leg.span.from && leg.span.to <= lane.span.to, "{lane:#?}");
            reached = leg.span.to;
        }
    }

    let diagnosis = timeline.lanes.iter().find(|lane| trace.tasks[lane.task].agent == "diagnosis");
    let diagnosis = diagnosis.unwrap();
    assert_eq!(diagnosis.status_at(asked), Some(TaskStatus::Waiting));
    let wait = diagnosis.legs.iter().find(|leg| matches!(leg.doing, Doing::Wait { .. })).unwrap();
    assert_eq!(wait.span.micros() / 60_000_000, 180);
    let (longest, ended_by) = trace.visit.waits()[0];
    assert_eq!(longest, 180 * 60_000_000);
    assert!(matches!(&ended_by.event, VisitEvent::Person { by: Some(_), .. }));
}

#[tokio::test]
async fn a_step_that_came_too_late_keeps_its_call_and_is_marked_as_dropped() {
    let signals = Arc::new((Notify::new(), Notify::new(), AtomicBool::new(true)));
    let shared = signals.clone();
    let mock = mock::Server::start(move |asked: Asked| {
        let shared = shared.clone();
        async move {
            let (is_asked, may_answer, is_first) = &*shared;
            if is_first.swap(false, Ordering::SeqCst) {
                is_asked.notify_one();
                may_answer.notified().await;
            }
            Answer::call(&asked.prompt.tools[0].name, json!({}))
        }
    });
    let mock = mock.await;
    let bench = guided_by(&mock).await;
    let car = bench.simulator.sample().await.unwrap().car.vehicle.id;
    let visit = bench.simulator.arrival(car, Q5).await.unwrap();
    let cancel = async {
        signals.0.notified().await;
        let mut tx = bench.db.begin().await.unwrap();
        hand_over::cancel(&mut tx, &bench.the(Role::Advisor), visit, "Gone").await.unwrap();
        tx.commit().await.unwrap();
        signals.1.notify_one();
    };
    tokio::join!(bench.runtime.settle(), cancel).0.unwrap();

    let trace = managers(&bench, visit).await;
    let (task, timeline) = (&trace.tasks[0], Timeline::of(&trace));
    assert_eq!((task.status, task.steps.len(), task.calls.len()), (TaskStatus::Cancelled, 0, 1));
    assert!(trace.messages.iter().any(|it| it.task == task.id && it.fate != Fate::Delivered));
    assert!(timeline.lanes[0].has_step(0));
    assert_eq!(timeline.tally_at(timeline.last_moment()).tokens, mock.billed());
    let (mut conn, shop) = (bench.db.read().await.unwrap(), bench.simulator.shop().id);
    let record = runtime::trace::record(&mut conn, shop, visit.into(), (task.id, 0)).await;
    assert_eq!(record.unwrap(), Some(Record::Unfinished));
}
