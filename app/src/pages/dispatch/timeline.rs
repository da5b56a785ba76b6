//! A day drawn as one lane for each technician and each bay.

use domain::{
    Time, VisitId,
    schedule::{Booking, Day},
};
use leptos::prelude::*;

use crate::words::time;

const HOUR: i64 = 3_600_000;

#[component]
pub(super) fn Timeline(day: Day) -> impl IntoView {
    let hours = (day.closes.0 - day.opens.0) / HOUR;
    let marks = (day.opens.0..day.closes.0).step_by((HOUR * (1 + hours / 13)) as usize).map(Time);
    let marks = marks.map(|at| view! { <span style=span(&day, at, at)>{time(at)}</span> });
    let planned = |keep: &dyn Fn(&Booking) -> bool| -> Vec<AnyView> {
        day.bookings
            .iter()
            .filter(|booking| keep(booking))
            .map(|it| bar(&day, it.visit, (it.from, it.until), "planned"))
            .collect()
    };
    let technicians = day.technicians.iter().map(|person| {
        let clocked = day.stints.iter().filter(|stint| stint.by.id == person.id).map(|it| bar(&day, it.visit, (it.from, it.until), "clocked"));
        let away = day.absences.iter().filter(|away| away.staff == person.id && away.starts_at < day.closes && away.ends_at > day.opens);
        let away = away.map(|away| view! { <span class="block away" style=span(&day, away.starts_at, away.ends_at)>{t!("dispatch-away")}</span> }.into_any());
        lane(&day, &person.name, clocked.chain(planned(&|booking| booking.technician == person.id)).chain(away).collect())
    });
    let bays = day.bays.iter().map(|bay| {
        lane(
            &day,
            &t!("visit-bay", bay = &bay.name),
            planned(&|booking| booking.bay == Some(bay.id)),
        )
    });
    view! {
        <div class="timeline" role="region" tabindex="0" aria-label=t!("nav-dispatch")>
            <div class="lane scale" aria-hidden="true"><span></span><div class="track">{marks.collect_view()}</div></div>
            {technicians.collect_view()}
            <hr />
            {bays.collect_view()}
        </div>
    }
}

fn lane(day: &Day, name: &str, bars: Vec<AnyView>) -> AnyView {
    let now = (day.opens..day.closes)
        .contains(&day.now)
        .then(|| view! { <span class="now" style=span(day, day.now, day.now)></span> });
    view! { <div class="lane" role="group" aria-label=name.to_owned()><strong>{name.to_owned()}</strong><div class="track">{bars}{now}</div></div> }.into_any()
}

fn bar(day: &Day, visit: VisitId, (from, until): (Time, Time), kind: &str) -> AnyView {
    let Some(car) = day.cars.iter().find(|car| car.id == visit) else { return ().into_any() };
    let late = (kind == "planned" && car.runs_late()).then(|| t!("board-late"));
    let label = [Some(format!("#{} {}", car.number, car.label)), late.clone()]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let whole = t!("dispatch-block", car = &label, from = from, until = until, kind = kind);
    view! {
        <a class=format!("block {kind}") class:late=late.is_some() style=span(day, from, until) href=format!("/visits/{visit}")
            title=whole.clone() aria-label=whole.clone()>{label}</a>
    }
    .into_any()
}

/// Where a stretch lies within the opening hours.
fn span(day: &Day, from: Time, until: Time) -> String {
    let place = |at: Time| {
        (at.clamp(day.opens, day.closes).0 - day.opens.0) * 1000
            / (day.closes.0 - day.opens.0).max(1)
    };
    let (left, width) = (place(from), place(until) - place(from));
    format!("left:{}.{}%;width:{}.{}%", left / 10, left % 10, width / 10, width % 10)
}
