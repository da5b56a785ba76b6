//! Letting the car leave with work still to do, and taking it in again.

use domain::{Job, JobState, views::Link};
use futures::TryFutureExt;
use leptos::prelude::*;

use super::LiveVisit;
use crate::{
    api::visits,
    components::*,
    pages::check_in::{OdometerFields, read_unit},
    words::say,
};

/// `made` gets the return visit's link.
#[component]
pub fn Defer(live: LiveVisit, made: RwSignal<Option<Link>>) -> impl IntoView {
    let seat = Desk::here().seat;
    let jobs = live.part(|view| {
        let movable = view
            .visit
            .jobs
            .iter()
            .filter(|job| job.state == JobState::Consented && !view.visit.away);
        movable.cloned().collect::<Vec<Job>>()
    });
    let send = move |fields: Fields| {
        let chosen = jobs
            .get_untracked()
            .into_iter()
            .map(|job| job.id)
            .filter(|id| fields.is_ticked(&format!("job-{id}")));
        visits::defer_jobs(seat, live.id, chosen.collect())
            .map_ok(move |link| _ = made.try_set(Some(link)))
    };
    let tick = |job: Job| view! { <Tick name=format!("job-{}", job.id) label=say(&job.title()) ticked=job.awaits_parts() /> };
    view! {
        <Show when=move || !jobs.read().is_empty()>
            <FormDialog label=t!("return-open") confirm=t!("return-confirm") send>
                <p>{t!("return-terms", car = live.car())}</p>
                {jobs.get().into_iter().map(tick).collect_view()}
            </FormDialog>
        </Show>
    }
}

#[component]
pub fn CarIsBack(
    live: LiveVisit,
    #[prop(default = "primary")] class: &'static str,
) -> impl IntoView {
    let seat = Desk::here().seat;
    let unit = live.view.read_untracked().visit.odometer.map(|odometer| odometer.unit);
    let send = move |fields: Fields| {
        visits::car_is_back(seat, live.id, fields.text("odometer"), read_unit(&fields))
    };
    view! { <FormDialog class label=t!("return-back") confirm=t!("check-in-submit") send><OdometerFields unit /></FormDialog> }
}
