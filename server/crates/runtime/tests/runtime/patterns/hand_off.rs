use serde_json::{Value, json};

use crate::toy::{
    World,
    job::{delegate, job, step},
};

fn hand_off(to: Option<&str>) -> Value {
    job([step("hand_off", json!({ "to": to, "reason": "not mine" }))])
}

#[tokio::test]
async fn the_supervisor_is_asked_and_chooses_if_nobody_is_named() {
    for world in World::with_each_decider().await {
        world.run(hand_off(Some("helper"))).await;
        world.run(hand_off(None)).await;
        assert_eq!(world.notes().await, ["helper is next"; 2]);
        let request = world.messages().await.remove(1);
        assert_eq!((&*request.sender, &*request.receiver), ("worker", "supervisor"));
        assert_eq!(request.body.0, json!({ "hand_off": { "to": "helper", "reason": "not mine" } }));
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn the_target_must_exist_be_allowed_and_have_its_inputs() {
    for world in World::with_each_decider().await {
        for to in ["nobody", "outsider", "reviewer"] {
            world.run(hand_off(Some(to))).await;
        }
        let refusals = [
            "hand off unknown (allowed: helper, reviewer; to: nobody)",
            "hand off not allowed (allowed: helper, reviewer; to: outsider)",
            "hand off no inputs (to: reviewer)",
        ];
        assert_eq!(world.refusals(), refusals);
        assert!(world.notes().await.is_empty());
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn a_sub_task_cannot_hand_off() {
    for world in World::with_each_decider().await {
        let task = world.run(job([delegate("helper", [hand_off(Some("worker"))])])).await;
        assert_eq!(world.report(task).await, json!(["alone"]));
        assert!(world.notes().await.is_empty());
    }
}

#[tokio::test]
async fn ping_pong_is_stopped_in_its_own_scope() {
    for mut world in World::with_each_decider().await {
        for agent in ["worker", "helper", "worker", "helper", "worker"] {
            world.start_as(agent, hand_off(None)).await;
            world.settle().await;
        }
        assert_eq!(world.notes().await, ["helper is next", "worker is next"].repeat(2));
        assert_eq!(world.refusals(), ["hand off ping pong (most: 2)"]);

        world.scope = store::new_id();
        world.run(hand_off(None)).await;
        assert_eq!(world.notes().await.len(), 5);
        world.assert_nothing_fell_back();
    }
}
