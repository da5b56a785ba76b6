//! Going through a visit again, one event at a time.

use std::time::Duration;

use domain::{TaskStatus, trace::micros_between};
use leptos::prelude::*;

use super::{Viewer, figures, waterfall::status_tag};
use crate::{
    components::Button,
    pages::visit::entry,
    words::{day_and_time, duration},
};

const PACE: Duration = Duration::from_millis(700);

pub(super) fn controls(viewer: Viewer) -> AnyView {
    let (moment, last) = (viewer.moment, viewer.timeline.read_value().last_moment());
    let playing = RwSignal::new(false);
    let advance = move || {
        moment.update(|moment| *moment = last.min(*moment + 1));
        if moment.get_untracked() == last {
            playing.set(false);
        }
    };
    Effect::new(move || {
        if playing.get()
            && let Ok(timer) = set_interval_with_handle(advance, PACE)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move |_| {
        if !playing.get() && moment.get() == last {
            moment.set(last.min(1));
        }
        playing.update(|playing| *playing = !*playing);
    };
    let go_to = move |wanted: usize| {
        playing.set(false);
        moment.set(wanted.max(1).min(last));
    };
    let position = move || t!("trace-position", moment = moment.get(), last = last);
    view! {
        <section class="card controls" aria-label=t!("trace-replay")>
            <button type="button" class="primary" on:click=toggle>
                {move || if playing.get() { t!("trace-pause") } else { t!("trace-play") }}
            </button>
            <Button label=t!("trace-back") click=move || go_to(moment.get().saturating_sub(1)) />
            <Button label=t!("trace-forward") click=move || go_to(moment.get() + 1) />
            <input type="range" min="1" max=last value=moment.get_untracked() prop:value=move || moment.get().to_string()
                aria-label=t!("trace-replay") aria-valuetext=position
                on:input=move |event| go_to(event_target_value(&event).parse().unwrap_or(last)) />
            <p class="muted"><strong>{position}</strong> " · " {move || running_totals(viewer)}</p>
        </section>
    }
    .into_any()
}

fn running_totals(viewer: Viewer) -> String {
    let (moment, visit) = (viewer.moment.get(), &viewer.trace.read_value().visit);
    let at = visit.events[..moment].last().map_or(visit.opened_at, |entry| entry.at);
    let tally = viewer.timeline.read_value().tally_at(moment);
    let mut totals = vec![
        day_and_time(at),
        t!(
            "trace-so-far",
            elapsed = duration(micros_between(visit.opened_at, at)),
            steps = tally.effort.steps,
            worked = duration(tally.effort.micros)
        ),
    ];
    if tally.effort.model_calls > 0 {
        totals.push(t!("trace-tokens-are", tokens = figures::tokens(tally)));
        totals.extend(viewer.shows_spend.then(|| t!("trace-cost-is", cost = figures::cost(tally))));
    }
    totals.join(" · ")
}

/// What the agents were doing, and what had happened, newest first.
pub(super) fn scene(viewer: Viewer) -> AnyView {
    let at_work = move || {
        let (trace, timeline) = (viewer.trace.read_value(), viewer.timeline.read_value());
        let live = timeline.lanes.iter().filter_map(|lane| {
            use TaskStatus::*;
            let status = lane.status_at(viewer.moment.get())?;
            matches!(status, Running | Waiting | Delegating).then(|| {
                let agent = t!("agent", agent = &trace.tasks[lane.task].agent);
                view! { <li><strong>{agent}</strong> " " {status_tag(status)}</li> }
            })
        });
        match Vec::from_iter(live) {
            nobody if nobody.is_empty() => {
                view! { <li class="muted">{t!("trace-nobody-at-work")}</li> }.into_any()
            }
            live => live.into_any(),
        }
    };
    let draw = move |index: usize| entry(viewer.trace.read_value().visit.events[index].clone());
    view! {
        <section class="card scene">
            <h2>{t!("trace-at-this-point")}</h2>
            <ul class="stack tight">{at_work}</ul>
            <ol class="activity" reversed tabindex="0" aria-label=t!("trace-happened")>
                <For each=move || (0..viewer.moment.get()).rev() key=|index| *index children=draw />
            </ol>
        </section>
    }
    .into_any()
}
