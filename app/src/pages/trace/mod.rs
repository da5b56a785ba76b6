//! A visit's trace: where did the time and the money go?

mod context;
mod figures;
mod replay;
mod step;
mod summary;
mod trial;
mod waterfall;

use domain::{
    Problem, VisitId,
    models::ModelRef,
    trace::{Context, ModelCall, Place, Record, Replay, Timeline, Trace},
};
use leptos::prelude::*;

use super::param;
use crate::{
    api::{Outcome, trace},
    components::*,
    words::day_and_time,
};

/// The selected step, with its place so that it is never shown under another's row.
type Opened = Option<(Place, Record, Option<Context>)>;

/// A trace, and how far its reader has replayed it.
#[derive(Clone, Copy)]
struct Viewer {
    id: VisitId,
    shows_spend: bool,
    trace: StoredValue<Trace>,
    timeline: StoredValue<Timeline>,
    models: StoredValue<Options>,
    trials: RwSignal<Vec<ModelCall>>,
    moment: RwSignal<usize>,
    selected: Memo<Option<Place>>,
    opened: Resource<Outcome<Opened>>,
}

#[component]
pub fn VisitTrace() -> impl IntoView {
    let (id, step, at) = (param("id"), query_text("step"), query_number("at", u32::MAX));
    let selected = Memo::new(move |_| place_in(&step()));
    let fetched = Resource::new(id, |id| async move { trace::visit_trace(visit_id(&id)?).await });
    let opened = Resource::new(
        move || (id(), selected.get()),
        |(id, place)| async move {
            let Some(place) = place else { return Ok(None) };
            let (record, context) = trace::trace_step(visit_id(&id)?, place).await?;
            Ok(Some((place, record, context)))
        },
    );
    let show = move |(trace, models): (Trace, Vec<(ModelRef, String)>)| {
        let timeline = Timeline::of(&trace);
        let models = models.into_iter().map(|(model, label)| (model.to_string(), label));
        let viewer = Viewer {
            id: trace.visit.id,
            shows_spend: trace.visit.shows_spend,
            models: StoredValue::new(models.collect()),
            trials: RwSignal::new(trace.trials.clone()),
            moment: RwSignal::new((at() as usize).max(1).min(timeline.last_moment())),
            trace: StoredValue::new(trace),
            timeline: StoredValue::new(timeline),
            selected,
            opened,
        };
        page(viewer, move || fetched.refetch())
    };
    view! { <StaffPage title=t!("trace-title")>{loaded(fetched, show)}</StaffPage> }
}

fn page(viewer: Viewer, refresh: impl Fn() + Send + Sync + 'static) -> AnyView {
    let visit = &viewer.trace.read_value().visit;
    let still_open = visit.ended_at.is_none().then(|| {
        view! {
            <span class="muted">{t!("trace-as-of", at = day_and_time(visit.read_at))}</span>
            <Button label=t!("trace-refresh") click=refresh />
        }
    });
    let is_astray = move || viewer.selected.get().is_some_and(|place| !viewer.has(place));
    view! {
        <div class="heading">
            <h1>{t!("trace-heading", number = visit.number.to_string(), vehicle = &visit.vehicle)}</h1>
            <div class="actions">
                {still_open}
                <a class="button" href=format!("/visits/{}", viewer.id)>{t!("trace-to-visit")}</a>
            </div>
        </div>
        {move || is_astray().then(|| view! { <p class="banner warning" role="alert">{t!("trace-no-such-step")}</p> })}
        {summary::totals(viewer)}
        <div class="replay">
            {replay::controls(viewer)}
            {replay::scene(viewer)}
            {waterfall::chart(viewer)}
        </div>
        {summary::by_agent(viewer)}
        {summary::messages(viewer)}
        {viewer.shows_spend.then(|| trial::made(viewer))}
    }
    .into_any()
}

impl Viewer {
    fn has(self, (task, seq): Place) -> bool {
        let (trace, timeline) = (self.trace.read_value(), self.timeline.read_value());
        timeline.lanes.iter().any(|lane| trace.tasks[lane.task].id == task && lane.has_step(seq))
    }

    fn address(self, step: Option<Place>) -> String {
        address(self.id, step)
    }
}

fn visit_id(typed: &str) -> Outcome<VisitId> {
    Ok(typed.parse().map_err(|_| Problem::NotFound)?)
}

pub(super) fn address(visit: VisitId, step: Option<Place>) -> String {
    let query = step.map(|(task, seq)| format!("?step={task}.{seq}")).unwrap_or_default();
    format!("/visits/{visit}/trace{query}")
}

pub(super) fn replay_address(Replay { visit, moment, step, .. }: Replay) -> String {
    format!("{}&at={moment}#step", address(visit, Some(step)))
}

fn place_in(query: &str) -> Option<Place> {
    let (task, seq) = query.split_once('.')?;
    Some((task.parse().ok()?, seq.parse().ok()?))
}
