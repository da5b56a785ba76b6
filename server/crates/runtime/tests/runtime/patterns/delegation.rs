use domain::{Fate, TaskStatus::*};
use serde_json::{Value, json};

use crate::toy::{
    World,
    job::{delegate, job, look, step, write},
    model::{obedient, told},
};

fn helped(jobs: impl IntoIterator<Item = Value>) -> Value {
    job([delegate("helper", jobs)])
}

/// The job comes to this refusal, with so many tasks started in all.
async fn check_refused(job: Value, refusal: &str, tasks: usize) {
    for world in World::with_each_decider().await {
        world.run(job.clone()).await;
        assert_eq!(world.refusals(), [refusal]);
        assert_eq!(world.statuses().await, vec![Done; tasks]);
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn sub_tasks_go_three_deep() {
    let four_deep = (0..4).fold(job([]), |inner, _| helped([inner]));
    check_refused(four_deep, "delegate too deep (most: 3)", 4).await;
}

#[tokio::test]
async fn a_task_and_its_sub_tasks_start_sixty_in_all() {
    let refusal = "delegate too many (most: 60)";
    check_refused(helped([helped(vec![job([]); 60])]), refusal, 2).await;
    check_refused(helped([]), refusal, 1).await;

    let world = World::with_rules().await;
    world.run(helped(vec![job([]); 60])).await;
    assert_eq!(world.statuses().await, [Done; 61]);
}

#[tokio::test]
async fn the_target_must_exist_and_be_allowed() {
    for to in ["nobody", "outsider"] {
        let refusal = format!("delegate not allowed (to: {to})");
        check_refused(job([delegate(to, [job([])])]), &refusal, 1).await;
    }
}

#[tokio::test]
async fn a_sub_task_cannot_wait_for_a_person() {
    let world = World::with_rules().await;
    world.run(helped([job([step("ask", json!({}))])])).await;
    assert_eq!(world.refusals(), ["delegate cannot wait"; 3]);
    assert_eq!(world.statuses().await, [Done, Failed]);
}

#[tokio::test]
async fn a_failed_sub_task_leaves_a_gap_among_the_reports() {
    for world in World::with_each_decider().await {
        let task = world.run(helped([job([look("bad")]), job([look("a")])])).await;
        assert_eq!(world.statuses().await, [Done, Failed, Done]);
        assert_eq!(world.report(task).await, json!([null, "about a"]));
    }
}

#[tokio::test]
async fn a_sub_task_sees_only_its_input_and_its_parent_only_its_report() {
    let world = World::with_model(obedient).await;
    world.set_fact("mine", json!("the parent's own"));
    world.set_fact("yours", json!("the helper's own"));
    world.run(job([look("mine"), delegate("helper", [job([look("yours"), look("a")])])])).await;
    let told: Vec<String> = world.prompts().iter().map(told).collect();
    let knows = |fact| told.iter().map(|told| told.contains(fact)).collect::<Vec<_>>();
    assert_eq!(knows("the parent's own"), [false, true, false, false, false, true]);
    assert_eq!(knows("the helper's own"), [false, false, false, true, true, false]);
}

#[tokio::test]
async fn cancelling_a_task_cancels_all_under_it_and_what_comes_late_is_dropped() {
    for world in World::with_each_decider().await {
        let leaves = [job([look("slow"), write("late")]), job([write("never")])];
        let task = world.start(helped([helped(leaves)])).await;
        world.work_one().await;
        world.work_one().await;
        world.work_one_held_at("slow", world.cancel(task)).await;
        world.settle().await;
        assert_eq!(world.statuses().await, [Cancelled; 4]);
        assert_eq!(world.dropped().await, [(world.tasks().await[2].id, Fate::Late)]);
        assert!(world.notes().await.is_empty());
    }
}

#[tokio::test]
async fn work_on_an_input_that_has_changed_is_dropped_as_stale() {
    for world in World::with_each_decider().await {
        world.start(helped([job([look("slow"), write("stale")])])).await;
        world.work_one().await;
        world.work_one_held_at("slow", world.change_record()).await;
        world.settle().await;
        assert_eq!(world.statuses().await, [Cancelled; 2]);
        assert_eq!(world.dropped().await, [(world.tasks().await[1].id, Fate::Stale)]);
        assert_eq!(world.desk.gates.named("reconcile").arrivals(), 1);
        assert!(world.notes().await.is_empty());
    }
}

#[tokio::test]
async fn a_second_copy_of_a_report_is_dropped_as_a_duplicate() {
    let world = World::with_model(obedient).await;
    let task = world.start(helped([job([])])).await;
    world.work_one().await;
    let (helper, gate) = (world.tasks().await[1].id, world.shut("model"));
    world.deliver_again(helper).await;
    tokio::join!(world.work_one(), world.work_one(), async {
        gate.reached_by(2).await;
        gate.open();
    });
    world.settle().await;
    assert_eq!(world.dropped().await, [(helper, Fate::Duplicate)]);
    assert_eq!(world.report(task).await, json!([null]));
}

#[tokio::test]
async fn sub_tasks_that_end_at_once_wake_their_parent_once() {
    let world = World::with_model(obedient).await;
    let task = world.start(helped(vec![job([]); 8])).await;
    world.work_one().await;
    let gate = world.shut("model");
    tokio::join!(futures::future::join_all((0..8).map(|_| world.work_one())), async {
        gate.reached_by(8).await;
        gate.open();
    });
    world.work_one().await;
    assert_eq!(world.report(task).await, json!(vec![Value::Null; 8]));
    // Only the host is left to be told.
    world.work_one().await;
    assert!(!world.runtime.work_one().await.unwrap());
}

#[tokio::test]
async fn each_message_names_its_task_trace_sender_receiver_and_input_version() {
    for world in World::with_each_decider().await {
        world.run(helped([job([look("a")])])).await;
        let ids: Vec<_> = world.tasks().await.iter().map(|task| task.id).collect();
        let versions = world.texts("SELECT input_hash FROM tasks ORDER BY number").await;
        assert_ne!(versions[0], versions[1]);
        let expected = [
            (0, "supervisor", "worker", json!("order")),
            (1, "worker", "helper", json!("order")),
            (1, "helper", "worker", json!({ "report": "about a" })),
            (0, "worker", "supervisor", json!({ "report": ["about a"] })),
        ];
        let messages = world.messages().await;
        assert_eq!(messages.len(), expected.len());
        for (it, (task, sender, receiver, body)) in messages.iter().zip(expected) {
            assert_eq!(
                (it.task, it.trace, &it.input_version),
                (ids[task], world.scope, &versions[task])
            );
            assert_eq!((&*it.sender, &*it.receiver, &it.body.0), (sender, receiver, &body));
        }
    }
}
