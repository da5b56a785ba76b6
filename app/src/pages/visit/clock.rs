//! A technician's clock on this car.

use domain::{Role, Station};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{api::floor, components::*, words::time};

#[component]
pub fn Clock(live: LiveVisit) -> impl IntoView {
    let (desk, call) = (Desk::here(), Call::new());
    let (seat, me, role) = (desk.seat, desk.member.id, desk.member.role);
    let running = live.part(move |view| {
        let stint = view.stints.iter().find(|stint| stint.running && stint.by.id == me)?;
        Some((
            stint
                .job
                .and_then(|job| view.visit.job(job))
                .map_or(Station::Diagnosis.name(), domain::Job::title),
            stint.from,
        ))
    });
    let may_diagnose = live.part(move |view| {
        let is_theirs = role == Role::Technician
            || view.technicians.iter().any(|technician| technician.id == me);
        is_theirs
            && view.visit.is_in_work()
            && view.visit.is_received()
            && !view.visit.is_diagnosed()
    });
    let state = move || {
        match running.get() {
        Some((work, from)) => Some(view! {
            <div class="banner accent actions" role="status">
                <Icon name="clock" />{t!("clock-running", work = work, from = time(from))}
                <Button label=t!("clock-off") click=move || call.send(floor::clock_off(seat)) />
            </div>
        }.into_any()),
        None => may_diagnose.get().then(|| view! {
            <div class="actions"><Button label=t!("clock-on-diagnosis") click=move || call.send(floor::clock_on(seat, live.id, None)) /></div>
        }.into_any()),
    }
    };
    view! { {state} <Trouble call /> }
}
