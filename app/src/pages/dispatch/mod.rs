//! The day view: who is on which car, in which bay, and what is running late?

mod timeline;

use domain::{
    Role,
    forms::Away,
    schedule::{Absence, Day},
};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use self::timeline::Timeline;
use crate::{
    api::dispatch,
    components::*,
    live::{ConnectionState, follow_shop},
    words::{date, day_and_time},
};

#[component]
pub fn Dispatch() -> impl IntoView {
    let query = use_query_map();
    let offset = move || query.read().get_str("day").and_then(|day| day.parse().ok()).unwrap_or(0);
    let day = Resource::new(offset, dispatch::schedule);
    view! { <StaffPage title=t!("nav-dispatch")>{loaded(day, |day| view! { <LiveDay day /> })}</StaffPage> }
}

#[component]
fn LiveDay(day: Day) -> impl IntoView {
    let (offset, title, is_open) = (day.offset, date(day.opens), day.is_open);
    let (day, connection) = follow_shop(day, move || dispatch::schedule(offset));
    let link = |to: i32, label: String| view! { <a class="button" href=format!("/dispatch?day={to}")>{label}</a> };
    view! {
        <ConnectionState connection />
        <div class="heading">
            <h1>{t!("nav-dispatch")} " · " {title}</h1>
            <div class="actions">{link(offset - 1, t!("dispatch-earlier"))}{link(0, t!("dispatch-today"))}{link(offset + 1, t!("dispatch-later"))}</div>
        </div>
        <section class="card">
            {(!is_open).then(|| view! { <p class="banner">{t!("dispatch-closed")}</p> })}
            {move || view! { <Timeline day=day.get() /> }}
            <p class="muted">{t!("dispatch-legend")}</p>
        </section>
        <section class="card"><h2>{t!("dispatch-cars")}</h2>{move || cars(&day.read())}</section>
        <Absences day />
    }
}

fn cars(day: &Day) -> AnyView {
    let columns = vec![
        t!("column-visit"),
        t!("role", role = "technician"),
        t!("dispatch-bay"),
        t!("dispatch-promised"),
        t!("dispatch-ready"),
    ];
    let rows = day.cars.iter().filter(|car| car.ready.is_some() || car.dispatch.is_none()).map(|car| {
        let technician = match &car.dispatch {
            None => view! { <span class="tag warning">{t!("dispatch-unassigned")}</span> }.into_any(),
            Some(dispatch) => {
                let by = dispatch.by.as_ref().map(|by| view! { " " <span class="tag">{t!("dispatch-by-hand", name = &by.name)}</span> });
                view! { {dispatch.technician.name.clone()}{by} }.into_any()
            }
        };
        let late = car.runs_late().then(|| view! { " " <span class="tag danger">{t!("board-late")}</span> });
        cells![
            view! { <a href=format!("/visits/{}", car.id)>{format!("#{} {}", car.number, car.label)}</a> },
            technician,
            car.dispatch.as_ref().and_then(|dispatch| Some(dispatch.bay.as_ref()?.name.clone())),
            car.promise.map(day_and_time),
            view! { {car.ready.map(day_and_time)}{late} },
        ]
    });
    view! { <Table label=t!("dispatch-cars") columns figures_from=5 rows=rows.collect() /> }
        .into_any()
}

#[component]
fn Absences(day: RwSignal<Day>) -> impl IntoView {
    let (advises, call) = (Desk::here().may(Role::Advisor), Call::new());
    let absences = Memo::new(move |_| day.read().absences.clone());
    let row = move |Absence { id, staff, starts_at, ends_at }| {
        let name =
            day.read_untracked().technicians.iter().find(|person| person.id == staff)?.name.clone();
        Some(view! {
            <li class="amount">
                <span>{t!("dispatch-absence", name = &name, from = starts_at, until = ends_at)}</span>
                {advises.then(|| view! { <Button class="quiet" label=t!("remove") about=name.clone() click=move || call.send(dispatch::remove_absence(id)) /> })}
            </li>
        })
    };
    let send = |fields: Fields| async move {
        let staff = fields.choice("staff").ok_or(domain::Problem::NotFound)?;
        dispatch::add_absence(Away {
            staff,
            from: fields.text("from"),
            until: fields.text("until"),
        })
        .await
    };
    let fields = move || {
        let Day { technicians, opens, closes, .. } = day.get();
        let options =
            technicians.into_iter().map(|person| (person.id.to_string(), person.name)).collect();
        view! {
            <p class="muted">{t!("dispatch-absence-terms")}</p>
            <Select name="staff" label=t!("role", role = "technician") options />
            <div class="row">
                <When name="from" label=t!("dispatch-from") at=Some(opens) />
                <When name="until" label=t!("dispatch-until") at=Some(closes) />
            </div>
        }
    };
    view! {
        <section class="card">
            <h2>{t!("dispatch-absences")}</h2>
            <Show when=move || absences.read().is_empty()><p class="muted">{t!("dispatch-nobody-away")}</p></Show>
            <ul class="stack tight">{move || afresh(absences.get().into_iter().map(row).collect_view())}</ul>
            <Trouble call />
            {advises.then(|| view! { <div class="actions"><FormDialog label=t!("dispatch-add-absence") send>{fields()}</FormDialog></div> })}
        </section>
    }
}
