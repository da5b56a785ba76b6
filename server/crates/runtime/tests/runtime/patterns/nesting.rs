use serde_json::{Value, json};

use sixbay_runtime::plan::nested::PLAN;

use super::panel::{convene, deliberation, helper, seat};
use crate::toy::{
    World,
    job::{delegate, finish, job, look, publish, write},
};

fn vote() -> Value {
    finish(json!({ "choice": "a" }))
}

fn react() -> Value {
    delegate("helper", [job([look("a"), look("b")])])
}

/// Each task's agent, behind a dash for each level of its depth. All of them must be done.
async fn tree(world: &World) -> Vec<String> {
    world.assert_nothing_fell_back();
    assert!(world.statuses().await.iter().all(|status| *status == domain::TaskStatus::Done));
    let tasks: Vec<(i64, String)> =
        world.rows("SELECT depth, agent FROM tasks ORDER BY number").await;
    tasks.into_iter().map(|(depth, agent)| "-".repeat(depth as usize) + &agent).collect()
}

#[tokio::test]
async fn a_panel_member_has_a_sub_task_and_is_itself_reviewed() {
    for world in World::with_each_decider().await {
        let member = helper(job([react(), publish("my view", []), vote()]));
        let task = world.run(job([convene([member, seat("left", 9, 0)])])).await;
        assert!(deliberation(&world, task).await.agrees_on("a"));
        assert_eq!(world.notes().await, ["my view"]);
        let expected =
            ["worker", "-panel", "--helper", "--panellist", "---helper", "---reviewer", "--chair"];
        assert_eq!(tree(&world).await, expected);
    }
}

#[tokio::test]
async fn a_reviewer_has_a_sub_task_and_convenes_a_panel() {
    for world in World::with_each_decider().await {
        let panel = convene([helper(job([look("a"), vote()])), seat("left", 9, 0)]);
        world.run(job([publish("right", [react(), panel])])).await;
        assert_eq!(world.notes().await, ["right"]);
        let expected =
            ["worker", "-reviewer", "--helper", "--panel", "---helper", "---panellist", "---chair"];
        assert_eq!(tree(&world).await, expected);
    }
}

fn node(
    key: &str,
    after: &[&str],
    optional: bool,
    steps: impl IntoIterator<Item = Value>,
) -> Value {
    json!({ "key": key, "by": "helper", "after": after, "optional": optional, "input": job(steps) })
}

#[tokio::test]
async fn a_reviewer_runs_a_plan_whose_nodes_wait_for_each_other() {
    for world in World::with_each_decider().await {
        let plan = json!([
            node("a", &[], false, [look("a")]),
            node("b", &[], false, [write("part")]),
            node("c", &["a", "b"], false, [write("whole")]),
        ]);
        world.run(job([publish("right", [delegate(PLAN, [plan])])])).await;
        assert_eq!(world.notes().await, ["part", "whole", "right"]);
        let expected = ["worker", "-reviewer", "--plan", "---helper", "---helper", "---helper"];
        assert_eq!(tree(&world).await, expected);
    }
}

#[tokio::test]
async fn a_nested_plan_tries_a_node_three_times_and_then_revises_only_what_remains() {
    for world in World::with_each_decider().await {
        let plan = json!([
            node("once", &[], false, [write("once")]),
            node("spare", &[], true, [write("bad spare")]),
            node("next", &["once", "spare"], false, [look("next")]),
            node("needed", &["next"], false, [write("bad needed")]),
            node("last", &["needed"], false, [write("never")]),
        ]);
        let task = world.run(job([delegate(PLAN, [plan])])).await;
        let results = json!({ "once": "about once", "next": "about next" });
        let outcome = json!({ "results": results, "unfinished": ["needed", "last"] });
        assert_eq!(
            (world.report(task).await, world.notes().await),
            (json!([outcome]), vec!["once".into()])
        );
        let statuses = world.statuses().await;
        assert_eq!(statuses.iter().filter(|it| **it == domain::TaskStatus::Failed).count(), 6);
    }
}
