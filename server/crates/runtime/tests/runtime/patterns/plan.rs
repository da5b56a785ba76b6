use domain::{
    Revision,
    views::{NodeStatus, NodeStatus::*, PlanNode},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use sixbay_runtime::{
    context::gist,
    plan::{self, Node, Piece, Remaining},
};

use crate::toy::{World, tools::words};

/// Each key is one letter.
fn keys(letters: &str) -> Vec<String> {
    letters.chars().map(String::from).collect()
}

fn piece(key: &str, after: &str) -> Piece {
    let (label, agent) = (words(key), Some("worker"));
    Piece {
        key: key.into(),
        label,
        after: keys(after),
        agent,
        optional: false,
        outcome: None,
        failed: false,
    }
}

fn node(key: &str, after: &str) -> Node {
    Node { key: key.into(), by: "worker".into(), after: keys(after) }
}

fn by(doer: &str, node: Node) -> Node {
    Node { by: doer.into(), ..node }
}

/// `a` is done, `c` follows `b`, and `o` is optional.
fn outline() -> Vec<Piece> {
    let done = Piece { outcome: Some(Done), ..piece("a", "") };
    vec![done, piece("b", "a"), piece("c", "b"), Piece { optional: true, ..piece("o", "") }]
}

fn by_the_rules(outline: &[Piece]) -> Vec<Node> {
    plan::remaining(outline).into_iter().filter_map(Remaining::by_the_rules).collect()
}

fn shape(plan: &[PlanNode]) -> Vec<(String, NodeStatus)> {
    plan.iter().map(|node| (format!("{}<{}", node.key, node.after.concat()), node.status)).collect()
}

#[test]
fn a_planner_may_add_order_and_prune_what_is_optional() {
    let cases = [
        (vec![node("b", ""), node("c", "b"), node("o", "")], "c<b", Blocked),
        (vec![node("b", "a"), node("c", "bo"), node("o", "")], "c<bo", Blocked),
        (vec![node("c", "b"), node("b", "")], "c<b", Pruned),
        (vec![node("a", "c"), node("b", ""), node("c", "b")], "c<b", Pruned),
    ];
    for (submitted, c, o) in cases {
        let expected = [("a<", Done), ("b<a", Blocked), (c, Blocked), ("o<", o)];
        let plan = plan::validate(&submitted, &outline()).unwrap();
        assert_eq!(shape(&plan), expected.map(|(node, status)| (node.to_owned(), status)));
    }
}

#[test]
fn a_planner_may_do_nothing_else() {
    let (b, c) = (|| node("b", ""), || node("c", "b"));
    let cases = [
        (vec![b(), c(), node("x", "")], "plan unknown node (key: x)"),
        (vec![node("b", "x"), c()], "plan unknown node (key: x)"),
        (vec![b()], "plan missing node (key: c)"),
        (vec![b(), node("c", "")], "plan missing edge (after: b; key: c)"),
        (vec![by("helper", b()), c()], "plan wrong doer (by: worker; key: b)"),
        (vec![by("person", b()), c()], "plan wrong doer (by: worker; key: b)"),
        (vec![node("b", "c"), c()], "plan has cycle"),
        (vec![node("b", "b"), c()], "plan has cycle"),
        (vec![node("b", "o"), c(), node("o", "c")], "plan has cycle"),
    ];
    for (submitted, refusal) in cases {
        assert_eq!(gist(&plan::validate(&submitted, &outline()).unwrap_err()), refusal);
    }
}

#[test]
fn a_failed_node_cannot_go_back_to_its_agent() {
    let outline = [Piece { failed: true, ..piece("a", "") }];
    let refusal = plan::validate(&[node("a", "")], &outline).unwrap_err();
    assert_eq!(gist(&refusal), "plan wrong doer (by: person; key: a)");
    assert!(plan::validate(&[by("person", node("a", ""))], &outline).unwrap()[0].handed_over);
}

#[tokio::test]
async fn a_revision_says_what_was_added_removed_and_handed_over() {
    type Change = fn(&mut Vec<Piece>);
    let changes: [(Change, [&str; 3]); 6] = [
        (|_| {}, ["", "", ""]),
        (|outline| outline.push(piece("d", "c")), ["d", "", ""]),
        (|outline| drop(outline.remove(2)), ["", "c", ""]),
        (|outline| outline[3].failed = true, ["", "o", ""]),
        (|outline| outline[1].failed = true, ["", "", "b"]),
        (|outline| outline[1].outcome = Some(Done), ["", "", ""]),
    ];
    let world = World::with_rules().await;
    let draw = |outline: &[Piece]| plan::validate(&by_the_rules(outline), outline).unwrap();
    for (change, labels) in changes {
        let (mut tx, place) = (world.db.begin().await.unwrap(), (world.shop, store::new_id()));
        let mut outline = outline();
        assert_eq!(
            plan::revise(&mut tx, place, &draw(&outline), words("first")).await.unwrap(),
            None
        );
        change(&mut outline);
        let revision = plan::revise(&mut tx, place, &draw(&outline), words("why")).await.unwrap();

        let [added, removed, handed_over] =
            labels.map(|it| keys(it).iter().map(|key| words(key)).collect());
        assert_eq!(revision, Some(Revision { why: words("why"), added, removed, handed_over }));
        assert_eq!(plan::load(&mut tx, place.0, place.1).await.unwrap(), draw(&outline));
    }
}

fn any_outline(rng: &mut StdRng) -> Vec<Piece> {
    let letters = &"abcdefg"[..rng.random_range(1..=7)];
    let piece = |index: usize| {
        let after: String = letters[..index].chars().filter(|_| rng.random_bool(0.3)).collect();
        Piece {
            agent: rng.random_bool(0.8).then_some("worker"),
            optional: rng.random_bool(0.3),
            outcome: rng.random_bool(0.2).then_some(Done),
            failed: rng.random_bool(0.1),
            ..piece(&letters[index..=index], &after)
        }
    };
    (0..letters.len()).map(piece).collect()
}

fn tamper(nodes: &mut Vec<Node>, rng: &mut StdRng) {
    let key = keys("abcdefgx").choose(rng).unwrap().clone();
    let index = rng.random_range(0..=nodes.len());
    match (nodes.get_mut(index), rng.random_range(0..4)) {
        (None, _) => nodes.insert(0, node(&key, "")),
        (Some(_), 0) => drop(nodes.remove(index)),
        (Some(node), 1) => node.after.clear(),
        (Some(node), _) => node.after.push(key),
    }
}

fn can_be_carried_out(plan: &[PlanNode]) -> bool {
    let mut done: Vec<&String> = Vec::new();
    while let Some(next) = (plan.iter())
        .find(|node| !done.contains(&&node.key) && node.after.iter().all(|key| done.contains(&key)))
    {
        done.push(&next.key);
    }
    done.len() == plan.len()
}

#[test]
fn any_accepted_plan_is_acyclic_and_keeps_every_required_node_and_edge() {
    let mut accepted = 0;
    for seed in 0..5_000 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let outline = any_outline(rng);
        let mut submitted = by_the_rules(&outline);
        assert!(plan::validate(&submitted, &outline).is_ok(), "seed {seed}");
        for _ in 0..rng.random_range(1..4) {
            tamper(&mut submitted, rng);
        }
        let Ok(plan) = plan::validate(&submitted, &outline) else { continue };
        accepted += 1;

        assert!(can_be_carried_out(&plan) && plan.len() == outline.len(), "seed {seed}");
        for (piece, node) in outline.iter().zip(&plan) {
            let is_pruned = piece.optional && piece.outcome.is_none() && node.status == Pruned;
            assert!(is_pruned || node.status == piece.outcome.unwrap_or(Blocked), "seed {seed}");
            let keeps_edges = piece.after.iter().all(|key| node.after.contains(key));
            assert!(node.key == piece.key && keeps_edges, "seed {seed}");
        }
    }
    assert!((500..4_500).contains(&accepted), "{accepted} is too few of one kind to show much");
}
