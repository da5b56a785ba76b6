use domain::{Deliberation, Proposal, TaskId, TaskStatus::*};
use llm::mock::Answer;
use serde_json::{Value, json};
use sixbay_runtime::pattern::panel::{Case, MEMBER, Seat};

use crate::toy::{
    World,
    job::{job, look, step},
    model::{input, obedient, told},
    tools::words,
};

/// A member with these weights for the options "a" and "b". Nobody leans to "c".
pub(super) fn seat(view: &str, a: u32, b: u32) -> Seat {
    Seat {
        agent: MEMBER.into(),
        view: view.into(),
        role: "Be brief.".into(),
        facts: vec![words(&format!("seen from the {view}"))],
        leanings: [("a".into(), a), ("b".into(), b)].into(),
    }
}

/// A member that does this job.
pub(super) fn helper(job: Value) -> Seat {
    Seat { agent: "helper".into(), role: job.to_string(), ..seat("back", 0, 0) }
}

pub(super) fn convene(seats: impl Into<Vec<Seat>>) -> Value {
    let options = ["a", "b", "c"].map(|id| Proposal { id: id.into(), name: words(id) }).into();
    step(
        "convene",
        json!({ "case": Case { question: words("Which?"), options, seats: seats.into() } }),
    )
}

pub(super) async fn deliberation(world: &World, task: TaskId) -> Deliberation {
    serde_json::from_value(world.report(task).await[0].take()).unwrap()
}

async fn sit(world: &World, seats: impl Into<Vec<Seat>>) -> Deliberation {
    deliberation(world, world.run(job([convene(seats)])).await).await
}

fn split() -> [Seat; 3] {
    [seat("left", 9, 0), seat("middle", 9, 0), seat("right", 0, 9)]
}

fn choices(deliberation: &Deliberation) -> Vec<&str> {
    deliberation.opinions.iter().map(|opinion| &*opinion.choice.id).collect()
}

/// How many opinions each member was shown, in the order that they were asked.
async fn opinions_shown(world: &World) -> Vec<usize> {
    let inputs = world.texts("SELECT input FROM tasks WHERE agent = 'panellist' ORDER BY number");
    let inputs = inputs.await.into_iter().map(|it| serde_json::from_str::<Value>(&it).unwrap());
    inputs.map(|input| input["opinions"].as_array().map_or(0, Vec::len)).collect()
}

#[tokio::test]
async fn members_are_asked_at_the_same_time_and_see_only_their_own_facts() {
    let world = World::with_model(obedient).await;
    world.start(job([convene(split())])).await;
    world.work_one().await;
    world.work_one().await;
    let gate = world.shut("model");
    tokio::join!(world.work_one(), world.work_one(), world.work_one(), async {
        gate.reached_by(3).await;
        gate.open();
    });
    for prompt in &world.prompts()[1..=3] {
        assert_eq!(told(prompt).matches("seen from the").count(), 1);
        assert_eq!(input(prompt).get("opinions"), None);
    }
}

#[tokio::test]
async fn a_panel_that_agrees_sits_once() {
    for world in World::with_each_decider().await {
        let deliberation = sit(&world, [seat("left", 9, 1), seat("right", 2, 1)]).await;
        assert!(deliberation.agrees_on("a"));
        assert_eq!(deliberation.recommended.unwrap().id, "a");
        assert_eq!(opinions_shown(&world).await, [0, 0]);
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn a_split_gets_one_round_of_replies_and_then_keeps_both_cases() {
    for world in World::with_each_decider().await {
        let deliberation = sit(&world, split()).await;
        assert_eq!(opinions_shown(&world).await, [0, 0, 0, 3, 3, 3]);
        assert_eq!((choices(&deliberation), deliberation.unanimous), (vec!["a", "a", "b"], false));
        assert_eq!(deliberation.opinions[2].facts, [words("seen from the right")]);
        assert_eq!(deliberation.recommended.unwrap().id, "a");
        world.assert_nothing_fell_back();
    }
}

#[tokio::test]
async fn a_member_may_be_persuaded() {
    let open_minded = World::with_model(|prompt| match input(prompt) {
        hearing if hearing["view"] == "right" && hearing["opinions"].is_array() => {
            Answer::call("give_opinion", json!({ "choice": "a" }))
        }
        _ => obedient(prompt),
    });
    for world in [World::with_rules().await, open_minded.await] {
        let seats = [seat("left", 9, 0), seat("middle", 9, 0), seat("right", 4, 5)];
        let deliberation = sit(&world, seats).await;
        let changed: Vec<_> = deliberation.opinions.iter().map(|opinion| opinion.changed).collect();
        assert_eq!((deliberation.agrees_on("a"), changed), (true, vec![false, false, true]));
        world.assert_nothing_fell_back();
    }
}

async fn with_chair(merge: Value) -> World {
    World::with_model(move |prompt| match &*prompt.tools[0].name {
        "merge_opinions" => Answer::call("merge_opinions", merge.clone()),
        _ => obedient(prompt),
    })
    .await
}

#[tokio::test]
async fn a_chair_cannot_make_a_split_unanimous() {
    let world =
        with_chair(json!({ "choice": "b", "summary": "All agree.", "unanimous": true })).await;
    let deliberation = sit(&world, split()).await;
    assert_eq!((choices(&deliberation), deliberation.unanimous), (vec!["a", "a", "b"], false));
    assert_eq!(deliberation.recommended.unwrap().id, "b");
}

#[tokio::test]
async fn a_chair_cannot_pick_what_nobody_chose() {
    let world = with_chair(json!({ "choice": "c" })).await;
    assert_eq!(sit(&world, split()).await.recommended.unwrap().id, "a");
    assert_eq!(world.refusals(), ["panel nobody chose (id: c)"; 3]);
}

#[tokio::test]
async fn a_panel_with_a_failed_member_is_not_unanimous() {
    for world in World::with_each_decider().await {
        let deliberation = sit(&world, [helper(job([look("bad")])), seat("left", 9, 0)]).await;
        assert_eq!(world.statuses().await, [Done, Done, Failed, Done, Done]);
        assert_eq!((choices(&deliberation), deliberation.unanimous), (vec!["a"], false));
        assert_eq!(deliberation.opinions[0].view, "left");
    }
}

#[tokio::test]
async fn a_panel_whose_members_all_fail_recommends_nothing() {
    for world in World::with_each_decider().await {
        let deliberation = sit(&world, [helper(job([look("bad")]))]).await;
        assert_eq!((deliberation.unanimous, deliberation.recommended), (false, None));
    }
}
