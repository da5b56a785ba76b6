//! The green, amber and red inspection, and raising extra work from it.

use domain::{
    HealthItem, HealthPoint, Light, Role,
    forms::{HealthEntry, TypedWork},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::{
    LiveVisit,
    own_diagnosis::{WorkFields, read_work},
};
use crate::{api::floor, components::*, words::say};

#[component]
pub fn Health(live: LiveVisit) -> impl IntoView {
    let (desk, call) = (Desk::here(), Call::new());
    let (seat, inspects) = (desk.seat, desk.may(Role::Technician));
    let editable = live.part(move |view| inspects && view.visit.is_in_work() && !view.visit.away);
    let items = live.part(|view| view.visit.health.clone());
    let unseen = move || {
        HealthPoint::VARIANTS
            .iter()
            .copied()
            .filter(move |point| items.read().iter().all(|item| item.point != *point))
    };
    let tally = move || {
        let count = |&light: &Light| {
            let count = items.read().iter().filter(|item| item.light == light).count();
            (count > 0).then(|| view! { " " <span class=format!("tag light-{light}")>{format!("{count} {}", say(&light.name()))}</span> })
        };
        Light::VARIANTS.iter().map(count).collect_view()
    };
    let rest_is_green = move || {
        call.send(floor::record_health(seat, live.id, untrack(|| unseen().map(green).collect())))
    };
    view! {
        <Show when=move || editable.get() || !items.read().is_empty()>
            <details class="card">
                <summary><strong>{t!("health-heading")}</strong>{tally}</summary>
                <ul class="health">{HealthPoint::VARIANTS.iter().map(|&point| view! { <Point live point editable /> }).collect_view()}</ul>
                <Trouble call />
                <Show when=move || editable.get() && unseen().next().is_some()>
                    <div class="actions"><Button label=t!("health-rest-green") click=rest_is_green /></div>
                </Show>
            </details>
        </Show>
    }
}

fn green(point: HealthPoint) -> HealthEntry {
    HealthEntry {
        point,
        light: Light::Green,
        reading: String::new(),
        note: String::new(),
        photos: Vec::new(),
    }
}

#[component]
fn Point(live: LiveVisit, point: HealthPoint, editable: Memo<bool>) -> impl IntoView {
    let (seat, call, name) = (Desk::here().seat, Call::new(), move || say(&point.name()));
    let item =
        live.part(move |view| view.visit.health.iter().find(|item| item.point == point).cloned());
    let found = move || {
        item.get().map(|item| view! {
            <p><span class=format!("tag light-{}", item.light)>{say(&item.light.name())}</span> " " {observed(&item)}</p>
            <Gallery photos=item.photos />
        })
    };
    let send = move |fields: Fields| {
        let light = fields.choice("light").unwrap_or(Light::Green);
        let entry = HealthEntry {
            point,
            light,
            reading: fields.text("reading"),
            note: fields.text("note"),
            photos: fields.photos(),
        };
        floor::record_health(seat, live.id, vec![entry])
    };
    let fields = move || {
        let HealthItem { light, reading, note, photos, .. } = item.get().unwrap_or(HealthItem {
            point,
            light: Light::Green,
            reading: None,
            note: String::new(),
            photos: Vec::new(),
        });
        let reading = reading.map(|reading| reading.to_string()).unwrap_or_default();
        view! {
            <Choices name="light" class="across" label=t!("health-state") options=options(Light::VARIANTS, |it| say(&it.name())) value=light.to_string() />
            {point.unit().map(|unit| view! { <Field name="reading" label=t!("check-reading", unit = unit) numeric=true value=reading /> })}
            <TextArea name="note" label=t!("health-note") value=note />
            <PhotoField photos />
        }
    };
    let work = Memo::new(move |_| {
        let item = item.get().filter(|item| item.light != Light::Green)?;
        Some((
            format!("{} {}", name(), observed(&item)).trim().to_owned(),
            item.light == Light::Amber,
            item.photos,
        ))
    });
    let raise = move || {
        work.get().map(|(fault, can_wait, photos)| {
        afresh(view! { <RaiseWork live class="quiet" start=TypedWork { fault, can_wait, photos, ..TypedWork::default() } /> })
    })
    };
    view! {
        <li hidden=move || !editable.get() && item.read().is_none()>
            <div class="stack tight"><strong>{name()}</strong>{found}<Trouble call /></div>
            <Show when=move || editable.get()>
                <span class="actions">
                    <Show when=move || item.read().is_none()>
                        <Button label=say(&Light::Green.name()) about=name() click=move || call.send(floor::record_health(seat, live.id, vec![green(point)])) />
                    </Show>
                    <FormDialog label=t!("health-details") about=name() send>{fields()}</FormDialog>
                    {raise}
                </span>
            </Show>
        </li>
    }
}

fn observed(item: &HealthItem) -> String {
    item.measurement()
        .into_iter()
        .chain([item.note.clone()])
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

#[component]
pub fn RaiseWork(
    live: LiveVisit,
    #[prop(optional)] start: TypedWork,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let seat = Desk::here().seat;
    let send = move |fields: Fields| floor::raise_work(seat, live.id, read_work(&fields));
    view! {
        <FormDialog label=t!("raise-open") class confirm=t!("raise-confirm") send>
            <p class="muted">{t!("raise-terms")}</p>
            <WorkFields start=start.clone() />
        </FormDialog>
    }
}
