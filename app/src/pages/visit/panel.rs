//! What reviewers and panels made of an agent's proposal, for the person who decides it.

use domain::{Arg, Counsel, Deliberation, Opinion, Scrutiny, Stage, Visit, phrase};
use leptos::prelude::*;

use crate::words::say;

pub(super) fn scrutiny(Scrutiny { objections, panel }: &Scrutiny) -> AnyView {
    let standing = (!objections.is_empty())
        .then(|| t!("review-standing", objections = Arg::from_iter(objections.clone())));
    view! {
        {standing.map(|standing| view! { <p class="banner warning">{standing}</p> })}
        {panel.as_ref().map(deliberation)}
    }
    .into_any()
}

/// The advice on a draft that would give work away.
pub(super) fn goodwill(visit: &Visit) -> Option<Deliberation> {
    match visit.estimate_at(Stage::Draft)?.goodwill.clone()? {
        Counsel::Given(advice) => Some(*advice),
        Counsel::Wanted => None,
    }
}

pub(super) fn deliberation(panel: &Deliberation) -> AnyView {
    let opinion = |Opinion { view, choice, changed, facts, argument }: &Opinion| {
        view! {
            <li>
                <p>
                    <strong>{say(&phrase!("panel-view", view = view))}</strong> " → " {say(&choice.name)} " "
                    {changed.then(|| view! { <span class="tag">{t!("panel-changed")}</span> })}
                </p>
                {argument.clone().map(|argument| view! { <p class="thought">{argument}</p> })}
                <p class="muted">{t!("verbatim", text = Arg::from_iter(facts.clone()))}</p>
            </li>
        }
    };
    view! {
        <details class="panel" open=!panel.unanimous>
            <summary>{say(&panel.phrase())}</summary>
            <p class="muted">{say(&panel.question)}</p>
            {panel.summary.clone().map(|summary| view! { <p class="thought">{summary}</p> })}
            <ul>{panel.opinions.iter().map(opinion).collect_view()}</ul>
        </details>
    }
    .into_any()
}
