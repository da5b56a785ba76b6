//! One check, for the technician to carry out and report.

use domain::{CheckSpec, Position, RequestId, Sighting, Suggestion, Suspect, forms::CheckResult};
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
    let CheckSpec { id, how, minutes, setup, per_wheel, unit, outcomes, .. } = check;
    let shown = Call::new();
    let measured = unit.is_some();
    let submit = move |fields: Fields| {
        let position = fields.choice("position");
        let result = match measured {
            true => CheckResult::Measured { reading: fields.text("reading"), position },
            false => CheckResult::Observed { outcome: fields.text("outcome"), position },
        };
        call.send(floor::report_check(seat, request, result));
    };
    let sighting = live.part(move |view| {
        view.visit.inquiries[inquiry].sighting.clone().filter(|sighting| sighting.check == id)
    });
    // A suggestion fills the form in only when the technician asks for that.
    let taken = RwSignal::new(None::<Suggestion>);
    let result = move |taken: Option<Suggestion>| match &unit {
        Some(unit) => {
            let ranges = outcomes.iter().filter_map(|outcome| {
                Some(format!("≥ {} {}", outcome.from?, text(&outcome.label)))
            });
            let hint = ranges.collect::<Vec<_>>().join(" · ");
            let value =
                taken.and_then(|it| it.reading).map(|it| it.to_string()).unwrap_or_default();
            view! { <Field name="reading" label=t!("check-reading", unit = unit) numeric=true hint value /> }.into_any()
        }
        None => {
            let options =
                outcomes.iter().map(|outcome| (outcome.id.clone(), text(&outcome.label))).collect();
            let value = taken.and_then(|it| it.outcome).map(|it| it.id).unwrap_or_default();
            view! { <Choices name="outcome" label=t!("check-outcome") options value /> }.into_any()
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
            {move || afresh(result(taken.get()))}
            {per_wheel.then(|| view! { <Wheels label=t!("check-wheel") /> })}
            <div class="actions">
                <Submit label=t!("check-report") />
                <Button label=t!("check-cannot") click=move || call.send(floor::report_check(seat, request, CheckResult::CannotDo)) />
            </div>
        </Form>
        {move || sighting.get().map(|sighting| suggestion(sighting, taken))}
        <div class="actions"><AddPhotos added=Callback::new(move |photo| shown.send(floor::show_for_check(seat, request, photo))) /></div>
        <Trouble call=shown />
        <h3>{t!("check-suspects")}</h3>
        <ul class="suspects">{suspects.collect_view()}</ul>
        <details on:toggle=move |_| by_hand.set(true)>
            <summary>{t!("check-i-know")}</summary>
            <Show when=move || by_hand.get()><OwnDiagnosis live inquiry /></Show>
        </details>
    }
}

fn suggestion(
    Sighting { photo, suggestion, .. }: Sighting,
    taken: RwSignal<Option<Suggestion>>,
) -> AnyView {
    let said = match suggestion {
        None => view! { <p class="muted">{t!("sighting-reading")}</p> }.into_any(),
        Some(Suggestion { outcome: None, remark, .. }) => {
            view! { <p class="muted">{say(&remark)}</p> }.into_any()
        }
        Some(ref suggested @ Suggestion { outcome: Some(ref outcome), reading, ref remark }) => {
            let reading = reading.map(|reading| format!(" ({reading})")).unwrap_or_default();
            let (result, suggested) = (text(&outcome.label) + &reading, suggested.clone());
            view! {
                <p><strong>{t!("sighting-suggests", result = result)}</strong></p>
                <p class="muted">{say(remark)}</p>
                <div class="actions"><Button label=t!("sighting-take") click=move || taken.set(Some(suggested.clone())) /></div>
            }
            .into_any()
        }
    };
    view! { <div class="evidence" role="status"><Gallery photos=vec![photo] />{said}</div> }
        .into_any()
}

#[component]
pub fn Wheels(label: String) -> impl IntoView {
    view! { <Choices name="position" label class="wheels" options=options(&Position::WHEELS, |wheel| say(&wheel.name())) /> }
}
