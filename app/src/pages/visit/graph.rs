//! The work order, drawn top to bottom. Nodes in one row can run at the same time.

use std::collections::HashMap;

use domain::views::{NodeStatus, PlanNode, depths};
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
    let drawn = move || match &plan.read()[..] {
        [] => view! { <p class="empty">{t!("plan-none-yet")}</p> }.into_any(),
        nodes => graph(nodes).into_any(),
    };
    view! { <section class="card"><h2>{t!("plan-heading")}</h2>{drawn}</section> }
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
        NodeStatus::Skipped => Some("minus"),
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
