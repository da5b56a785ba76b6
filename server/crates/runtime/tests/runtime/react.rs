//! The loop: how it stops, and what a decider is told of its calls.

use std::time::Duration;

use domain::{
    Money, TaskStatus,
    models::{Budget, Period},
};
use llm::{Message, mock::Answer};
use serde_json::{Value, json};
use sixbay_runtime::Limits;

use crate::toy::{
    World, agent,
    job::{job, look, step, write},
    model::{done, obedient, results, turn},
};

/// The model takes these turns, and then the rules finish the task, with this notice.
async fn check_stop(limits: Limits, turns: Vec<Answer>, notice: &str) -> World {
    let count = turns.len();
    let mut world = World::scripted(turns).await;
    world.restart_with(vec![agent("worker").within(limits)]);
    world.run(job([write("by the rules")])).await;
    assert_eq!(world.notices(), [notice]);
    assert_eq!(world.deciders(), [vec!["first"; count], vec!["fallback"; 2]].concat());
    assert_eq!(world.server.calls(), count);
    assert_eq!(world.statuses().await, [TaskStatus::Done]);
    world
}

fn looks(keys: &[&str]) -> Vec<Answer> {
    keys.iter().map(|key| turn([look(key)])).collect()
}

/// What the model is told of one turn.
async fn results_of(answer: Answer) -> (World, Vec<Value>) {
    let world = World::scripted([answer, done()]).await;
    world.run(job([])).await;
    let results = results(&world.prompts()[1]);
    (world, results)
}

#[tokio::test]
async fn it_stops_at_its_goal() {
    let deciders = ["rules", "first"];
    for (world, decider) in World::with_each_decider().await.into_iter().zip(deciders) {
        let task = world.run(job([write("a"), look("b")])).await;
        assert_eq!(world.report(task).await, "about b");
        assert_eq!(world.deciders(), [decider; 3]);
    }
}

#[tokio::test]
async fn a_model_that_gives_up_says_what_is_and_is_not_known() {
    let give_up = turn([step("give_up", json!({ "known": "a", "unknown": "b" }))]);
    let world = check_stop(Limits::default(), vec![give_up], "notice gave up").await;
    assert_eq!(world.observed()[0], "observed known (known: a; unknown: b)");
}

#[tokio::test]
async fn repeated_lookups_are_not_run_and_stop_the_model() {
    let notice = "notice nothing new (known: saw a)";
    let world = check_stop(Limits::default(), looks(&["a"; 4]), notice).await;
    assert_eq!(world.desk.gates.named("a").arrivals(), 1);
    assert_eq!(results(&world.prompts()[2])[1]["error"]["kind"], "repeated");
}

#[tokio::test]
async fn a_lookup_after_an_action_is_no_repeat() {
    let world = World::with_model(obedient).await;
    world.run(job([look("a"), write("b"), look("a")])).await;
    assert_eq!(world.observed(), ["saw a", "written", "saw a", "finished"]);
}

#[tokio::test]
async fn three_mistakes_in_a_row_stop_the_model() {
    let talk = Answer::Turn { text: Some("Hello".into()), calls: Vec::new() };
    let mistakes = vec![talk, turn([step("fly", json!({}))]), turn([look("bad")])];
    check_stop(Limits::default(), mistakes, "notice mistakes").await;
}

#[tokio::test]
async fn mistakes_with_progress_between_them_do_not() {
    let turns = looks(&["bad", "bad", "a", "bad", "bad"]);
    let world = World::scripted(turns.into_iter().chain([done()])).await;
    world.run(job([])).await;
    assert_eq!(world.deciders(), ["first"; 6]);
}

#[tokio::test]
async fn the_limit_on_steps_stops_the_model() {
    let limits = Limits { turns: 2, ..Limits::default() };
    check_stop(limits, looks(&["a", "b"]), "notice limit (limit: steps)").await;
}

#[tokio::test]
async fn the_limit_on_tool_calls_stops_the_model() {
    let limits = Limits { tool_calls: 3, ..Limits::default() };
    check_stop(limits, vec![turn(["a", "b", "c"].map(look))], "notice limit (limit: calls)").await;
}

#[tokio::test]
async fn the_limit_on_working_time_stops_the_model() {
    let limits = Limits { working_time: Duration::from_nanos(1), ..Limits::default() };
    check_stop(limits, looks(&["a"]), "notice limit (limit: time)").await;
}

#[tokio::test]
async fn the_limit_on_a_tasks_cost_stops_the_model_in_that_task_and_its_sub_tasks_alone() {
    // The long turn costs some 4 cents, and a call may cost some 5.
    let delegate = json!({ "to": "helper", "jobs": [job([])] }).to_string();
    let long =
        Answer::Turn { text: Some("x".repeat(15_000)), calls: vec![("delegate".into(), delegate)] };
    let world = World::scripted([long, done()]).await;
    let budget = Budget { period: Period::Task, limit: Money(7), since: None };
    world.line_up(|lineup| lineup.budgets = vec![budget]);

    world.run(job([])).await;
    world.run(job([])).await;
    assert_eq!(world.deciders(), ["first", "fallback", "first", "fallback", "first"]);
    let notice =
        "notice rules (cause: budget spent (period: budget period (period: task)); model: first)";
    assert_eq!(world.notices(), [notice; 2]);
}

#[tokio::test]
async fn the_rules_carry_on_from_where_the_model_stopped() {
    let world = World::scripted([turn([write("a")]), turn([look("b")])]).await;
    let task = world.run(job([write("a"), look("b")])).await;
    assert_eq!(world.deciders(), ["first", "first", "fallback"]);
    assert_eq!(world.notes().await, ["a"]);
    assert_eq!(world.report(task).await, "about b");
}

#[tokio::test]
async fn rules_that_get_nowhere_fail_the_task() {
    for (world, tries) in World::with_each_decider().await.into_iter().zip([3, 6]) {
        world.run(job([write("bad")])).await;
        assert_eq!(world.refusals(), vec!["no bad"; tries]);
        assert_eq!(world.statuses().await, [TaskStatus::Failed]);
        assert!(world.notes().await.is_empty());
    }
}

#[tokio::test]
async fn every_result_has_one_shape() {
    let steps = [look("a"), look("bad"), step("fly", json!({})), write("b")];
    let error =
        |kind, message| json!({ "ok": false, "error": { "kind": kind, "message": message } });
    let expected = [
        json!({ "ok": true, "data": "about a" }),
        error("refused", "no bad"),
        error("unknown_tool", "tool unknown (tool: fly)"),
        json!({ "ok": true, "data": "about b" }),
    ];
    assert_eq!(results_of(turn(steps)).await.1, expected);
}

#[tokio::test]
async fn a_lookup_that_never_ends_is_a_time_out() {
    let mut world = World::scripted([turn([look("slow")]), done()]).await;
    let limits = Limits { time_for_a_lookup: Duration::from_millis(1), ..Limits::default() };
    world.restart_with(vec![agent("worker").within(limits)]);
    world.shut("slow");
    world.run(job([])).await;
    let error = json!({ "kind": "timeout", "message": "tool timeout" });
    assert_eq!(results(&world.prompts()[1]), [json!({ "ok": false, "error": error })]);
}

#[tokio::test]
async fn the_model_is_told_what_is_wrong_with_its_arguments() {
    let cases = [
        (r#"{"key": "a"#, "one JSON object"),
        (r#"["a"]"#, "one JSON object"),
        ("{}", "missing field `key`"),
        (r#"{"key": 1}"#, "expected a string"),
    ];
    let calls = cases.map(|(arguments, _)| ("look".to_owned(), arguments.to_owned())).into();
    let (_, results) = results_of(Answer::Turn { text: None, calls }).await;
    assert_eq!(results.len(), cases.len());
    for (result, (_, cause)) in results.iter().zip(cases) {
        assert!(result["error"]["message"].as_str().unwrap().contains(cause), "{result}");
    }
}

#[tokio::test]
async fn a_turn_makes_one_change() {
    let (world, _) = results_of(turn([write("a"), write("b")])).await;
    assert_eq!(world.notes().await, ["a"]);
    assert_eq!(world.refusals(), ["tool one action a turn"]);
}

#[tokio::test]
async fn a_model_that_only_talks_is_told_to_call_a_tool() {
    let (world, _) = results_of(Answer::Turn { text: Some("Hello".into()), calls: vec![] }).await;
    let last = world.prompts()[1].messages.last().cloned();
    assert!(matches!(last, Some(Message::User(text)) if text.contains("call a tool")));
}
