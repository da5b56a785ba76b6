//! The tasks down the page and time across it. A task opens to show its steps, calls and waits.

use domain::{
    Arg, Decider, Fate, TaskStatus, VisitEvent, phrase,
    trace::{Axis, Doing, Lane, Leg, Span, Tally, Task, Trace},
};
use leptos::prelude::*;

use super::{Viewer, figures, step};
use crate::words::{day_and_time, duration, say};

pub(super) fn chart(viewer: Viewer) -> AnyView {
    let (trace, timeline) = (viewer.trace.read_value(), viewer.timeline.read_value());
    if timeline.lanes.is_empty() {
        return view! { <p class="card empty">{t!("trace-empty")}</p> }.into_any();
    }
    let axis = &timeline.axis;
    // The bars are all drawn once. The replay uncovers them as far as this.
    let reached = move || {
        let (timeline, moment) = (viewer.timeline.read_value(), viewer.moment.get());
        let is_over = moment == timeline.last_moment();
        let share = if is_over { 1.0 } else { timeline.axis.share(timeline.instant(moment)) };
        format!("--reached:{}", percent(share))
    };
    let lulls = axis
        .lulls
        .iter()
        .map(|lull| bar(axis, "lull", *lull, t!("trace-lull", time = duration(lull.micros()))));
    let legend = ["step", "call", "failed", "waiting", "delegating", "lull"].map(|kind| {
        view! { <li><span class=format!("mark {kind}")></span>{t!("trace-legend", kind = kind)}</li> }
    });
    let lanes = timeline.lanes.iter().map(|lane| task(viewer, &trace, axis, lane));
    let has_calls = trace.total().effort.model_calls > 0;
    view! {
        <section class="card waterfall" class:with-tokens=has_calls class:with-cost=has_calls && viewer.shows_spend style=reached>
            <h2>{t!("trace-waterfall")}</h2>
            <ul class="key muted">{legend.collect_view()}</ul>
            <p class="muted">{t!("trace-scale", time = duration(axis.to_scale))}</p>
            <div>
                <div class="line axis muted">
                    <span class="what">{t!("trace-task")}</span>
                    <span class="ends"><span>{day_and_time(trace.visit.opened_at)}</span><span>{day_and_time(trace.visit.until())}</span></span>
                    <span class="figure">{t!("trace-time")}</span>
                    <span class="figure tokens">{t!("trace-tokens")}</span>
                    <span class="figure cost">{viewer.shows_spend.then(|| t!("trace-cost"))}</span>
                </div>
                <div class="lanes">
                    <div class="line backdrop" aria-hidden="true"><span class="track">{lulls.collect_view()}</span></div>
                    {lanes.collect_view()}
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn task(viewer: Viewer, trace: &Trace, axis: &Axis, lane: &Lane) -> AnyView {
    let task = &trace.tasks[lane.task];
    let own = lane.clone();
    let now = Memo::new(move |_| {
        let moment = viewer.moment.get();
        (own.status_at(moment), own.tally_at(moment))
    });
    let dropped =
        trace.messages.iter().filter(|it| it.task == task.id && it.fate != Fate::Delivered);
    let dropped = dropped.map(|message| {
        view! { " " <span class="tag danger">{t!("trace-fate", fate = message.fate.to_string())}</span> }
    });
    let bars = lane.legs.iter().map(|leg| leg_bar(axis, task, leg));
    let rows = lane.legs.iter().map(|leg| row(viewer, trace, axis, task, leg));
    let agent = t!("agent", agent = &task.agent);
    let work = lane.work.as_ref().map(say).filter(|work| *work != agent);
    let holds_selected = viewer.selected.get().is_some_and(|(id, _)| id == task.id);
    view! {
        <details class="task" open=holds_selected hidden=move || now.get().0.is_none() style=format!("--depth:{}", lane.depth)>
            <summary class="line">
                <span class="what">
                    <strong>{agent}</strong> " "
                    <span class="tag">{t!("trace-pattern", pattern = task.pattern.to_string())}</span> " "
                    {move || now.get().0.map(status_tag)}
                    {dropped.collect_view()}
                    {work.map(|work| view! { <span class="muted clamp">{work}</span> })}
                </span>
                <span class="track">{bar(axis, "life", lane.span, duration(lane.span.micros()))} {bars.collect_view()}</span>
                {move || { let (_, tally) = now.get(); amounts(viewer, duration(tally.effort.micros), tally) }}
            </summary>
            {rows.collect_view()}
        </details>
    }
    .into_any()
}

fn row(viewer: Viewer, trace: &Trace, axis: &Axis, task: &Task, leg: &Leg) -> AnyView {
    let (mut time, mut place) = (duration(leg.span.micros()), None);
    let what = match leg.doing {
        Doing::Step { seq, event } => {
            place = Some((task.id, seq));
            step_link(viewer, trace, task, seq, event)
        }
        Doing::Call(index) => {
            let call = &task.calls[index];
            time = figures::call_time(call);
            let error = call
                .error
                .as_ref()
                .map(|it| view! { <span class="mistake clamp">{say(it)}</span> });
            view! { <span class="within">{t!("trace-call-to", model = &call.model)} {error}</span> }
                .into_any()
        }
        Doing::Wait { status, .. } => {
            view! { <span class="muted">{t!("trace-legend", kind = status.to_string())}</span> }
                .into_any()
        }
    };
    let is_selected = Memo::new(move |_| place.is_some() && viewer.selected.get() == place);
    let since = leg.since;
    view! {
        <div class="leg" id=move || is_selected.get().then_some("step") hidden=move || viewer.moment.get().lt(&since)>
            <div class="line">
                <span class="what">{what}</span>
                <span class="track">{leg_bar(axis, task, leg)}</span>
                {amounts(viewer, time, leg.tally)}
            </div>
            {move || place.filter(|_| is_selected.get()).map(|place| untrack(|| step::opened(viewer, place)))}
        </div>
    }
    .into_any()
}

/// Following it selects the step, and following it again lets it go.
fn step_link(
    viewer: Viewer,
    trace: &Trace,
    task: &Task,
    seq: i64,
    event: Option<usize>,
) -> AnyView {
    let (acts, stood_in) = match event.map(|moment| &trace.visit.events[moment - 1].event) {
        Some(VisitEvent::Step { acts, decider, .. }) => (&acts[..], *decider == Decider::Fallback),
        _ => (&[][..], false),
    };
    let did = match task.steps.iter().find(|step| step.seq == seq) {
        None => t!("trace-unfinished"),
        Some(step) if step.is_answer && event.is_some() => t!("trace-reports"),
        Some(step) if step.is_answer => t!("trace-answer"),
        Some(_) if acts.is_empty() => t!("trace-no-tool"),
        Some(_) => {
            let tools = acts.iter().map(|act| phrase!("tool", tool = &act.tool));
            t!("verbatim", text = Arg::from_iter(tools))
        }
    };
    let refused = acts.iter().any(|act| act.failed);
    let place = Some((task.id, seq));
    let is_selected = move || viewer.selected.get() == place;
    view! {
        <a href=move || viewer.address(place.filter(|_| !is_selected())) aria-expanded=move || is_selected().to_string() data-noscroll="">
            {figures::step_name(seq)} " · " {did}
        </a>
        {refused.then(|| view! { " " <span class="tag danger">{t!("trace-refused")}</span> })}
        {stood_in.then(|| view! { " " <span class="tag warning">{t!("decider-fallback")}</span> })}
    }
    .into_any()
}

fn amounts(viewer: Viewer, time: String, tally: Tally) -> AnyView {
    let is_counted = tally.effort.model_calls > tally.uncounted_calls;
    view! {
        <span class="figure">{time}</span>
        <span class="figure tokens" title=is_counted.then(|| figures::buckets(tally.tokens))>{figures::tokens(tally)}</span>
        <span class="figure cost">{viewer.shows_spend.then(|| figures::cost(tally))}</span>
    }
    .into_any()
}

pub(super) fn status_tag(status: TaskStatus) -> AnyView {
    let tone = match status {
        TaskStatus::Running | TaskStatus::Delegating => "accent",
        TaskStatus::Waiting | TaskStatus::Cancelled => "warning",
        TaskStatus::Done => "good",
        TaskStatus::Failed => "danger",
    };
    view! { <span class=format!("tag {tone}")>{t!("trace-status", status = status.to_string())}</span> }.into_any()
}

fn leg_bar(axis: &Axis, task: &Task, leg: &Leg) -> AnyView {
    let kind = match leg.doing {
        Doing::Step { .. } => "step",
        Doing::Call(index) if task.calls[index].error.is_some() => "failed",
        Doing::Call(_) => "call",
        Doing::Wait { status: TaskStatus::Waiting, .. } => "waiting",
        Doing::Wait { .. } => "delegating",
    };
    let title = format!("{} · {}", t!("trace-legend", kind = kind), duration(leg.span.micros()));
    bar(axis, kind, leg.span, title)
}

fn bar(axis: &Axis, kind: &str, span: Span, title: String) -> AnyView {
    let (from, to) = (axis.share(span.from), axis.share(span.to));
    let style = format!("left:{};width:{}", percent(from), percent(to - from));
    view! { <span class=format!("mark {kind}") style=style title=title></span> }.into_any()
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}
