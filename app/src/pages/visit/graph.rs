//! The work order, drawn top to bottom. Nodes in one row can run at the same time.

use std::collections::HashMap;

use domain::{
    Arg, Phrase, Revision, VisitEvent,
    views::{NodeStatus, PlanNode, depths},
};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{components::Icon, words::say};

/// Edges are drawn in a box this wide, and stretched to fit the nodes.
const WIDTH: usize = 1200;

/// In proportion to the rows' heights in the style sheet. Narrow nodes need more lines.
fn height(row: &[&PlanNode]) -> usize {
    if row.len() > 2 { 180 } else { 100 }
}

#[component]
pub fn WorkOrder(live: LiveVisit) -> impl IntoView {
    let plan = Memo::new(move |_| live.plan.get());
    let has_ended = live.part(|view| view.visit.ending.is_some());
    let drawn = move || match &plan.read()[..] {
        [] if has_ended.get() => view! { <p class="empty">{t!("plan-none")}</p> }.into_any(),
        [] => view! { <p class="empty">{t!("plan-none-yet")}</p> }.into_any(),
        nodes => graph(nodes).into_any(),
    };
    let changed = Memo::new(move |_| {
        live.events.read().iter().rev().find_map(|entry| match &entry.event {
            VisitEvent::Replanned(changes) => Some(changes.clone()),
            _ => None,
        })
    });
    view! {
        <section class="card">
            <h2>{t!("plan-heading")}</h2>
            {drawn}
            <div class="plan-notes">
                {move || hold_ups(&plan.read())}
                {move || changed.read().as_ref().map(revision)}
            </div>
        </section>
    }
}

/// For each node that waits for a person or has failed, what cannot start until it is done.
fn hold_ups(nodes: &[PlanNode]) -> AnyView {
    const NAMED: usize = 3;
    let stuck =
        nodes.iter().filter(|it| matches!(it.status, NodeStatus::Waiting | NodeStatus::Failed));
    // Jobs that wait side by side hold up the same things, which is said once.
    let mut groups: Vec<(Vec<Phrase>, Vec<&PlanNode>)> = Vec::new();
    for node in stuck {
        let held = node.holds_up(nodes);
        match groups.iter_mut().find(|(_, theirs)| *theirs == held) {
            Some((labels, _)) => labels.push(node.label.clone()),
            None => groups.push((vec![node.label.clone()], held)),
        }
    }
    let lines = groups.into_iter().filter(|(_, held)| !held.is_empty()).map(|(work, held)| {
        let named: Arg = held.iter().take(NAMED).map(|node| node.label.clone()).collect();
        let more = held.len().saturating_sub(NAMED);
        view! { <p>{t!("plan-holds-up", work = Arg::from_iter(work), held = named, more = more)}</p> }
    });
    lines.collect_view().into_any()
}

pub(super) fn revision(Revision { why, added, removed, handed_over }: &Revision) -> AnyView {
    let listed = |labels: &[Phrase]| (!labels.is_empty()).then(|| Arg::from_iter(labels.to_vec()));
    let changes = [
        listed(added).map(|work| t!("plan-added", work = work)),
        listed(removed).map(|work| t!("plan-removed", work = work)),
        listed(handed_over).map(|work| t!("plan-handed-over", work = work)),
    ];
    let changes =
        changes.into_iter().flatten().map(|change| view! { <p class="muted">{change}</p> });
    view! { <p>{say(why)}</p> {changes.collect_view()} }.into_any()
}

fn graph(nodes: &[PlanNode]) -> impl IntoView + use<> {
    let mut rows: Vec<Vec<&PlanNode>> = Vec::new();
    for (node, depth) in nodes.iter().zip(depths(nodes).unwrap_or_default()) {
        rows.resize_with(rows.len().max(depth + 1), Vec::new);
        rows[depth].push(node);
    }
    // Each node's centre, and the top of its row, where the edges to it turn.
    let (mut places, mut top) = (HashMap::new(), 0);
    for row in &rows {
        for (place, node) in row.iter().enumerate() {
            places.insert(
                &node.key,
                (WIDTH * (2 * place + 1) / (2 * row.len()), top + height(row) / 2, top),
            );
        }
        top += height(row);
    }
    let edges =
        nodes.iter().flat_map(|node| node.after.iter().map(move |before| (before, &node.key)));
    let edges = edges.filter_map(|(from, to)| {
        let ((x1, y1, _), (x2, y2, turn)) = (places.get(from)?, places.get(to)?);
        Some(format!("M{x1} {y1}V{turn}H{x2}V{y2}"))
    });
    let (path, view_box) = (edges.collect::<String>(), format!("0 0 {WIDTH} {top}"));
    let rows = rows
        .into_iter()
        .map(|row| view! { <li>{row.into_iter().map(node).collect_view()}</li> })
        .collect_view();
    view! {
        <div class="graph">
            <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true"><path d=path /></svg>
            <ol>{rows}</ol>
        </div>
    }
}

fn node(node: &PlanNode) -> impl IntoView + use<> {
    let icon = match node.status {
        NodeStatus::Blocked => None,
        NodeStatus::Running => Some("spark"),
        NodeStatus::Waiting => Some("person"),
        NodeStatus::Done => Some("check"),
        NodeStatus::Failed => Some("warning"),
        NodeStatus::Skipped | NodeStatus::Pruned => Some("minus"),
    };
    let (label, status) = (say(&node.label), t!("node-status", status = node.status.to_string()));
    view! {
        <div class="slot">
            <div class=format!("node {}", node.status) title=format!("{label} · {status}")>
                {icon.map(|name| view! { <Icon name /> })}
                <span class="clamp">{label.clone()}</span>
                <span class="unseen">{status.clone()}</span>
            </div>
        </div>
    }
}
