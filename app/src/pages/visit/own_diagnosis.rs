//! The technician names the cause: one that Sixbay knows, one in their own words, or none.

use domain::{
    forms::{self, TypedWork},
    views::KnownCause,
};
use leptos::prelude::*;

use super::{LiveVisit, check::Wheels};
use crate::{api::visits, components::*, words::text};

const OTHER: &str = "*other";
const NO_FAULT: &str = "*none";

#[component]
pub fn OwnDiagnosis(live: LiveVisit, inquiry: usize) -> impl IntoView {
    let (seat, call) = (Desk::here().seat, Call::new());
    let concern = live.view.read_untracked().visit.inquiries[inquiry].concern.clone();
    let show = move |mut causes: Vec<KnownCause>| {
        let cause = RwSignal::new(OTHER.to_owned());
        let submit = move |fields: Fields| {
            let diagnosis = match fields.text("cause").as_str() {
                OTHER => forms::OwnDiagnosis::Other(read_work(&fields)),
                NO_FAULT => forms::OwnDiagnosis::NoFaultFound,
                known => forms::OwnDiagnosis::Known {
                    cause: known.into(),
                    position: fields.choice("position"),
                },
            };
            call.send(visits::diagnose(seat, live.id, inquiry, diagnosis));
        };
        causes.sort_by_key(|cause| (Some(cause.system) != concern.system, cause.system));
        let own = [(OTHER.into(), t!("diagnose-other")), (NO_FAULT.into(), t!("verdict-no-fault"))];
        let options: Options = own
            .into_iter()
            .chain(causes.iter().map(|cause| (cause.id.clone(), text(&cause.name))))
            .collect();
        let per_wheel =
            move || causes.iter().any(|known| known.per_wheel && known.id == *cause.read());
        // Hidden, not removed, so that changing one's mind loses nothing typed.
        view! {
            <Form id=format!("diagnose-{inquiry}") call submit>
                <Select name="cause" label=t!("diagnose-cause") options on:change=move |event| cause.set(event_target_value(&event)) />
                <div class="stack" hidden=move || *cause.read() != OTHER><WorkFields /></div>
                <div hidden=move || !per_wheel()><Wheels label=t!("diagnose-wheel") /></div>
                <Submit label=t!("diagnose-submit") />
            </Form>
        }
    };
    let (causes, loading) = (RwSignal::new(None), Call::new());
    Effect::new(move || {
        loading.send_then(visits::known_causes(seat), move |known| _ = causes.try_set(Some(known)))
    });
    view! { {move || causes.get().map(&show)} <Trouble call=loading /> }
}

#[component]
pub fn WorkFields() -> impl IntoView {
    view! {
        <Field name="fault" label=t!("work-fault") hint=t!("work-fault-hint") />
        <Field name="repair" label=t!("work-repair") />
        <div class="row">
            <Field name="hours" label=t!("work-hours") numeric=true />
            <Field name="part" label=t!("work-part") />
        </div>
    }
}

pub(super) fn read_work(fields: &Fields) -> TypedWork {
    TypedWork {
        fault: fields.text("fault"),
        repair: fields.text("repair"),
        hours: fields.text("hours"),
        part: fields.text("part"),
    }
}
