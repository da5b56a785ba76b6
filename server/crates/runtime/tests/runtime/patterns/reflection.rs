use domain::TaskStatus::*;
use serde_json::json;

use crate::toy::{
    World,
    job::{job, look, publish},
};

const SENT_BACK: &str = "review sent back (objections: it is wrong)";

#[tokio::test]
async fn a_draft_takes_effect_only_once_it_has_passed() {
    for world in World::with_each_decider().await {
        world.start(job([publish("right", [])])).await;
        world.work_one().await;
        assert!(world.notes().await.is_empty());
        world.settle().await;
        assert_eq!(world.notes().await, ["right"]);
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn an_author_hears_the_objections_and_can_mend_its_draft() {
    let mut draft = publish("wrong", []);
    draft["revised"] = publish("right", []);
    for world in World::with_each_decider().await {
        world.run(job([draft.clone()])).await;
        assert_eq!(world.refusals(), [SENT_BACK]);
        assert_eq!(world.notes().await, ["right"]);
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn each_draft_is_sent_back_at_most_twice_and_then_the_objections_stand() {
    for world in World::with_each_decider().await {
        let task = world.run(job([publish("wrong", []), publish("wrong", [])])).await;
        assert_eq!(world.refusals(), [SENT_BACK; 4]);
        assert_eq!(world.report(task).await, json!(["it is wrong"]));
        assert!(world.notes().await.is_empty());
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn a_draft_whose_reviewer_fails_has_not_passed() {
    for world in World::with_each_decider().await {
        let task = world.run(job([publish("right", [look("bad")])])).await;
        assert_eq!(world.statuses().await, [Done, Failed]);
        assert_eq!(world.report(task).await, json!(["review failed"]));
        assert!(world.notes().await.is_empty());
    }
}
