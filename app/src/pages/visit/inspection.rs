//! The quality check.

use domain::{Arg, ChecklistItem, Phrase, forms::InspectionReport};
use leptos::prelude::*;

use super::{
    LiveVisit,
    own_diagnosis::{WorkFields, read_work},
};
use crate::{api::floor, components::*, words::say};

#[component]
pub fn Inspection(live: LiveVisit, round: usize, checklist: Vec<ChecklistItem>) -> impl IntoView {
    let (seat, call, found_other) = (Desk::here().seat, Call::new(), RwSignal::new(false));
    let titles =
        StoredValue::new(checklist.iter().map(ChecklistItem::title).collect::<Vec<Phrase>>());
    let failing = RwSignal::new(false);
    let confirming = RwSignal::new(false);
    let send = move |report| call.send_and_close(confirming, floor::inspect(seat, live.id, report));

    let submit = move |fields: Fields| {
        let failed: Vec<usize> = (0..titles.read_value().len())
            .filter(|index| fields.is_ticked(&format!("failed-{index}")))
            .collect();
        let other = fields.is_ticked("other").then(|| read_work(&fields));
        if failed.is_empty() && other.is_none() {
            return confirming.set(true);
        }
        send(InspectionReport { round, failed, note: fields.text("note"), other });
    };
    let note_ticks = move |event: leptos::ev::Event| {
        let form = event_target::<web_sys::Element>(&event).closest("form").ok().flatten();
        let is_ticked = |selector| {
            form.as_ref().is_some_and(|form| {
                form.query_selector(selector).is_ok_and(|found| found.is_some())
            })
        };
        failing.set(is_ticked(".faults :checked"));
        found_other.set(is_ticked("[name=other]:checked"));
    };
    let items = move || {
        let tick = |(index, title): (usize, &Phrase)| view! { <Tick name=format!("failed-{index}") label=say(title) /> };
        titles.read_value().iter().enumerate().map(tick).collect_view()
    };
    view! {
        <div class="stack" on:change=note_ticks>
            <h2>{t!("work-inspect")}</h2>
            <p class="muted">{t!("inspect-instructions")}</p>
            <Form id="inspect" call submit>
                <div class="stack tight faults">
                    {items()}
                    <Tick name="other" label=t!("inspect-other") />
                </div>
                <div hidden=move || !failing.get()><TextArea name="note" label=t!("inspect-note") /></div>
                <div class="stack" hidden=move || !found_other.get()><WorkFields /></div>
                {move || view! { <Submit label=if failing.get() { t!("inspect-report") } else { t!("inspect-pass") } /> }}
            </Form>
            <Dialog open=confirming call title=t!("inspect-pass")>
                <p>{t!("inspect-terms", car = live.car())}</p>
                <p class="muted">{t!("verbatim", text = Arg::from_iter(titles.get_value()))}</p>
                <Trouble call />
                <div class="actions">
                    <Back />
                    <Button class="primary" label=t!("inspect-confirm") click=move || send(InspectionReport { round, ..InspectionReport::default() }) />
                </div>
            </Dialog>
        </div>
    }
}
