//! Trying a step with another model, and the trials made so far.

use domain::{
    Phrase,
    trace::{ModelCall, Place, Tally, Trial},
};
use leptos::prelude::*;

use super::{Viewer, figures, step};
use crate::{
    api::trace,
    components::*,
    words::{day_and_time, say},
};

pub(super) fn form(viewer: Viewer, place: Place) -> AnyView {
    let body = if Desk::here().shop.demo {
        view! { <p class="muted">{t!("trace-try-in-demo")}</p> }.into_any()
    } else if viewer.models.read_value().is_empty() {
        view! { <p class="muted">{t!("trace-try-no-models")} " " <a href="/settings/models">{t!("trace-try-add-model")}</a></p> }.into_any()
    } else {
        choice(viewer, place)
    };
    view! { <div class="stack"><h3>{t!("trace-try")}</h3>{body}</div> }.into_any()
}

fn choice(viewer: Viewer, place: Place) -> AnyView {
    let (call, outcome) = (Call::new(), RwSignal::new(None));
    let submit = move |fields: Fields| {
        let Some(model) = fields.choice("model") else { return };
        outcome.set(None);
        call.send_then(trace::try_step(viewer.id, place, model), move |(tried, trials)| {
            // The reader may have moved on while the model thought.
            outcome.try_set(Some(tried));
            viewer.trials.try_set(trials);
        });
    };
    view! {
        <Form id="trial" call submit>
            <Select name="model" label=t!("trace-model") options=viewer.models.get_value() />
            <p class="muted">{t!("trace-try-note")}</p>
            <div class="actions"><Submit label=t!("trace-try-submit") /></div>
        </Form>
        <div class="stack" role="status">
            {move || call.is_pending().then(|| t!("activity-thinking"))}
            {move || outcome.get().map(|outcome| answer(viewer, outcome))}
        </div>
    }
    .into_any()
}

fn answer(viewer: Viewer, outcome: Result<Trial, Phrase>) -> AnyView {
    match outcome {
        Ok(Trial { call, would_call }) => view! {
            <h3>{t!("trace-would-happen")}</h3>
            {call.said.clone().map(|said| view! { <blockquote>{said}</blockquote> })}
            {would_call.is_empty().then(|| view! { <p>{t!("trace-no-call")}</p> })}
            {would_call.into_iter().map(step::tool_call).collect_view()}
            {step::attempt(viewer, &call)}
        }
        .into_any(),
        Err(why) => {
            view! { <p class="banner warning">{t!("trace-try-failed", why = why)}</p> }.into_any()
        }
    }
}

pub(super) fn made(viewer: Viewer) -> AnyView {
    let row = move |call: &ModelCall| {
        let trace = viewer.trace.read_value();
        let agent = trace.task(call.place.0).map(|task| t!("agent", agent = &task.agent));
        let step = format!("{} · {}", agent.unwrap_or_default(), figures::step_name(call.place.1));
        cells![
            day_and_time(call.at),
            step,
            call.model.clone(),
            call.error.as_ref().map(say).or(call.micros.map(|_| t!("trace-trial-answered"))),
            figures::call_time(call),
            figures::tokens(call.into()),
            figures::cost(call.into()),
        ]
    };
    let card = move || {
        let trials = viewer.trials.read();
        let total: Tally = trials.iter().map(Tally::from).sum();
        let columns = vec![
            t!("trace-message-column", column = "at"),
            t!("trace-legend", kind = "step"),
            t!("trace-model"),
            t!("trace-trial-result"),
            t!("trace-time"),
            t!("trace-tokens"),
            t!("trace-cost"),
        ];
        let rows = trials.iter().map(row).collect();
        (!trials.is_empty()).then(|| {
            view! {
                <section class="card">
                    <h2>{t!("trace-trials")}</h2>
                    <p class="muted">{t!("trace-trials-note", cost = figures::cost(total))}</p>
                    <Table label=t!("trace-trials") columns figures_from=4 rows />
                </section>
            }
        })
    };
    card.into_any()
}
