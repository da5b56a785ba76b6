use serde_json::{Value, json};

use super::panel::{convene, deliberation, helper, seat};
use crate::toy::{
    World,
    job::{delegate, finish, job, look, publish},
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
