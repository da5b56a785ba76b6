//! What a model is shown.

use llm::{Message, Prompt, Said, mock::Answer};
use serde_json::{Value, json};
use sixbay_runtime::{Fidelity, Lab};

use crate::toy::{
    World, agent,
    job::{job, look, step, write},
    model::{done, input, results, told, turn},
};

fn looks(count: usize) -> impl Iterator<Item = Answer> {
    (0..count).map(|index| turn([look(&format!("k{index}"))]))
}

fn read(reference: &str, page: usize) -> Value {
    step("read_stored", json!({ "ref": reference, "page": page }))
}

fn can_read_stored(prompt: &Prompt) -> bool {
    prompt.tools.iter().any(|tool| tool.name == "read_stored")
}

fn as_json(message: &Message) -> Value {
    let Message::User(text) = message else { panic!("{message:?}") };
    serde_json::from_str(text).unwrap()
}

/// The prompts of a task in which the model takes these turns, and then finishes.
async fn prompts_of(turns: impl IntoIterator<Item = Answer>) -> Vec<Prompt> {
    let world = World::scripted(turns.into_iter().chain([done()])).await;
    world.run(job([])).await;
    world.assert_nothing_fell_back();
    world.prompts()
}

#[tokio::test]
async fn a_large_result_is_passed_by_reference_and_read_in_pages() {
    let pages = turn((0..3).map(|page| read("r0.0", page)));
    let world = World::scripted([turn([look("large")]), pages, done()]).await;
    let large = json!(["页é".repeat(4_000)]);
    world.set_fact("large", large.clone());
    world.run(job([])).await;

    let prompts = world.prompts();
    assert!(!can_read_stored(&prompts[0]) && can_read_stored(&prompts[1]));
    assert!(told(&prompts[1]).len() < 2_000);
    let results = results(&prompts[2]);
    assert_eq!(
        (&results[0]["stored"]["ref"], &results[0]["stored"]["pages"]),
        (&json!("r0.0"), &json!(3))
    );
    let whole: String = results[1..].iter().map(|page| page["data"].as_str().unwrap()).collect();
    assert_eq!(whole, large.to_string());
}

#[tokio::test]
async fn a_reference_to_nothing_is_refused() {
    let prompts = prompts_of([turn([read("r0.0", 0), read("../r9", 0)])]).await;
    let kinds: Vec<_> = results(&prompts[1]).iter().map(|it| it["error"]["kind"].clone()).collect();
    assert_eq!(kinds, ["refused"; 2]);
}

#[tokio::test]
async fn old_steps_are_folded_to_a_line_each_and_can_still_be_read() {
    let prompts = prompts_of(looks(12).chain([turn([read("r0.0", 0)])])).await;
    assert_eq!((results(&prompts[11]).len(), results(&prompts[12]).len()), (11, 4));
    let lines = (0..8).map(|n| format!(r#"look {{"key":"k{n}"}} gave "about k{n}" (ref r{n}.0)"#));
    assert_eq!(
        as_json(&prompts[12].messages[1]),
        json!({ "earlier_steps": Value::from_iter(lines) })
    );
    assert!(can_read_stored(&prompts[12]));
    assert_eq!(results(&prompts[13])[4]["data"], r#""about k0""#);
}

#[tokio::test]
async fn a_page_that_has_been_folded_away_can_be_read_again() {
    let page = || turn([read("r0.0", 0)]);
    let turns = [turn([look("a")]), page()].into_iter().chain(looks(10)).chain([page()]);
    let prompts = prompts_of(turns).await;
    assert_eq!(results(&prompts[13])[4]["data"], r#""about a""#);
}

#[tokio::test]
async fn a_failed_attempt_leaves_one_line() {
    let prompts = prompts_of([turn([look("bad")]), turn([look("a")])]).await;
    assert_eq!(results(&prompts[1])[0]["error"]["message"], "no bad");
    assert_eq!(as_json(&prompts[2].messages[1]), json!({ "failed": ["look failed: no bad"] }));
    assert_eq!(results(&prompts[2]), [json!({ "ok": true, "data": "about a" })]);
}

#[tokio::test]
async fn each_request_begins_with_the_last_except_after_a_mistake_or_a_fold() {
    let prompts = prompts_of([turn([look("bad")])].into_iter().chain(looks(22))).await;
    let changed = (1..prompts.len())
        .filter(|&step| !prompts[step].messages.starts_with(&prompts[step - 1].messages));
    assert_eq!(changed.collect::<Vec<_>>(), [2, 12, 20]);
    for prompt in &prompts {
        assert_eq!(prompt.system, prompts[0].system);
        assert!(prompt.tools.starts_with(&prompts[0].tools));
    }
}

#[tokio::test]
async fn all_tasks_of_an_agent_share_its_instructions_and_tools() {
    let mut world = World::scripted([done(), done()]).await;
    world.run(job([look("a")])).await;
    world.scope = store::new_id();
    world.run(job([look("b")])).await;
    let [one, other] = &world.prompts()[..] else { panic!("two requests") };
    assert_eq!((&one.system, &one.tools), (&other.system, &other.tools));
}

const DETAILS: &str = "Zora Sample, 7 Specimen Row, (202) 555-0143, me@example.com, DEMO 123";

#[track_caller]
fn assert_hidden(world: &World) {
    world.assert_nothing_fell_back();
    for asked in world.asked() {
        for detail in ["Zora", "Sample", "Specimen", "555-0143", "example.com", "DEMO"] {
            assert!(!asked.body.contains(detail), "{detail} is in {}", told(&asked.prompt));
        }
    }
}

/// The model takes the steps that `steps` makes of the details as it was shown them.
async fn with_details(steps: fn(&str) -> Vec<Value>) -> World {
    let count = std::sync::atomic::AtomicUsize::new(0);
    let world = World::with_model(move |prompt| {
        let steps = steps(input(prompt)["from"].as_str().unwrap());
        let index = count.fetch_add(1, std::sync::atomic::Ordering::SeqCst);
        steps.get(index).map_or_else(done, |step| turn([step.clone()]))
    })
    .await;
    world.set_fact("large", json!(format!("{DETAILS}. ").repeat(200)));
    world.set_fact("by name", json!({ DETAILS: 1 }));
    world.run(json!({ "from": DETAILS, "steps": [] })).await;
    world
}

#[tokio::test]
async fn personal_details_reach_the_tools_and_never_the_provider() {
    let world = with_details(|hidden| {
        let telling =
            [write(hidden), look(&format!("bad {hidden}")), look("large"), read("r2.0", 0)];
        telling.into_iter().chain((0..8).map(|index| look(&format!("k{index}")))).collect()
    })
    .await;
    assert_eq!(world.notes().await, [DETAILS]);
    assert_eq!(world.refusals(), [format!("no bad {DETAILS}")]);
    assert_hidden(&world);
    let folded = as_json(&world.prompts()[12].messages[1]);
    assert!(folded["earlier_steps"][0].as_str().unwrap().contains("[name-"), "{folded}");
}

#[tokio::test]
async fn a_detail_that_is_a_key_of_a_result_is_hidden() {
    assert_hidden(&with_details(|_| vec![look("by name")]).await);
}

#[tokio::test]
async fn a_placeholder_that_the_model_joins_to_a_word_does_not_come_back_as_its_detail() {
    let joined = |hidden: &str| {
        let marks: Vec<_> = hidden.split(", ").collect();
        vec![
            write(&format!("for{}s", marks.join("x"))),
            write(&marks.concat()),
            write(&marks.join(".5 ")),
        ]
    };
    assert_hidden(&with_details(joined).await);
}

#[tokio::test]
async fn an_error_in_arguments_does_not_quote_a_detail() {
    let mistyped = |hidden: &str| {
        vec![step("delegate", json!({ "to": "helper", "jobs": format!("for\n{hidden}") }))]
    };
    let world = with_details(mistyped).await;
    assert!(world.refusals()[0].contains("expected a sequence"));
    assert_hidden(&world);
}

/// Who wrote a turn is kept with it, and is not sent.
fn as_on_the_wire(mut prompt: Prompt) -> Prompt {
    for message in &mut prompt.messages {
        if let Message::Assistant { said, .. } = message {
            *said = said.text.clone().map(Said::plain).unwrap_or_default();
        }
    }
    prompt
}

#[tokio::test]
async fn the_context_of_each_step_is_built_again_as_it_was_sent_even_after_an_upgrade() {
    let turns = [turn([look("bad")]), turn([look("large"), write("a")]), turn([read("r1.0", 1)])];
    let mut world = World::scripted(turns.into_iter().chain(looks(10)).chain([done()])).await;
    world.set_fact("large", json!(format!("{DETAILS}. ").repeat(200)));
    let task = world.run(json!({ "from": DETAILS, "steps": [] })).await;
    world.restart_with(vec![agent("worker").guided(domain::models::Post::Planner, "New.\n")]);

    assert_eq!(world.prompts().len(), 14);
    for (seq, sent) in (0..).zip(world.prompts()) {
        let (prompt, fidelity) =
            world.runtime.context(world.shop, (task, seq)).await.unwrap().unwrap();
        assert_eq!((as_on_the_wire(prompt), fidelity), (sent, Fidelity::AsSent));
    }
}

#[tokio::test]
async fn a_step_of_the_rules_has_a_context_that_was_never_sent_and_only_its_shop_sees_it() {
    let world = World::with_rules().await;
    let step = (world.run(job([look("a")])).await, 1);
    let (prompt, fidelity) = world.runtime.context(world.shop, step).await.unwrap().unwrap();
    assert_eq!((&results(&prompt)[0]["data"], fidelity), (&json!("about a"), Fidelity::NeverSent));
    assert!(world.runtime.context(store::new_id(), step).await.unwrap().is_none());
}

#[tokio::test]
async fn a_step_tried_with_another_model_is_paid_for_and_changes_nothing() {
    let world = World::scripted([done(), turn([write("a")])]).await;
    let (step, other) = ((world.run(job([])).await, 0), world.server.model("other"));
    let trial = world.runtime.try_step(world.shop, step, &other, &[]).await.unwrap();
    assert_eq!(trial.unwrap().unwrap().reply.calls[0].name, "write");
    assert_eq!(world.prompts()[1], world.prompts()[0]);
    assert_eq!((world.notes().await.len(), world.deciders().len()), (0, 1));
    assert!(world.ledger().await[1].cost_nanos > Some(0));
}
