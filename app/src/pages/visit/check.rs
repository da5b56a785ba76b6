//! One check, for the technician to carry out and report.

use domain::{CheckSpec, Position, RequestId, Suspect, forms::CheckResult};
use leptos::prelude::*;

use super::{LiveVisit, own_diagnosis::OwnDiagnosis};
use crate::{
    api::floor,
    components::*,
    words::{say, text},
};

#[component]
pub fn Check(
    live: LiveVisit,
    request: RequestId,
    inquiry: usize,
    check: CheckSpec,
    suspects: Vec<Suspect>,
) -> impl IntoView {
    let (seat, call, by_hand) = (Desk::here().seat, Call::new(), RwSignal::new(false));
    let CheckSpec { how, minutes, setup, per_wheel, unit, outcomes, .. } = check;
    let measured = unit.is_some();
    let submit = move |fields: Fields| {
        let position = fields.choice("position");
        let result = match measured {
            true => CheckResult::Measured { reading: fields.text("reading"), position },
            false => CheckResult::Observed { outcome: fields.text("outcome"), position },
        };
        call.send(floor::report_check(seat, request, result));
    };
    let result = move || match unit {
        Some(unit) => {
            let ranges = outcomes.iter().filter_map(|outcome| {
                Some(format!("≥ {} {}", outcome.from?, text(&outcome.label)))
            });
            let hint = ranges.collect::<Vec<_>>().join(" · ");
            view! { <Field name="reading" label=t!("check-reading", unit = unit) numeric=true hint /> }.into_any()
        }
        None => {
            let options =
                outcomes.iter().map(|outcome| (outcome.id.clone(), text(&outcome.label))).collect();
            view! { <Choices name="outcome" label=t!("check-outcome") options /> }.into_any()
        }
    };
    let suspects = suspects.iter().map(|suspect| {
        view! { <li><span>{text(&suspect.name)}</span><meter aria-hidden="true" max="100" value=suspect.percent></meter><span class="figure">{format!("{}%", suspect.percent)}</span></li> }
    });
    let concern = text(&live.view.read_untracked().visit.inquiries[inquiry].concern.title);
    view! {
        <p class="muted">{concern} " · " {t!("setup", setup = setup.to_string())} " · " {t!("format-minutes", count = minutes)}</p>
        <p>{text(&how)}</p>
        <Form id=request.to_string() call submit>
            {result()}
            {per_wheel.then(|| view! { <Wheels label=t!("check-wheel") /> })}
            <div class="actions">
                <Submit label=t!("check-report") />
                <Button label=t!("check-cannot") click=move || call.send(floor::report_check(seat, request, CheckResult::CannotDo)) />
            </div>
        </Form>
        <h3>{t!("check-suspects")}</h3>
        <ul class="suspects">{suspects.collect_view()}</ul>
        <details on:toggle=move |_| by_hand.set(true)>
            <summary>{t!("check-i-know")}</summary>
            <Show when=move || by_hand.get()><OwnDiagnosis live inquiry /></Show>
        </details>
    }
}

#[component]
pub fn Wheels(label: String) -> impl IntoView {
    view! { <Choices name="position" label class="wheels" options=options(&Position::WHEELS, |wheel| say(&wheel.name())) /> }
}
