//! The agents' thoughts, actions and observations, and what people did, newest first.

use domain::{Act, Decider, Entry, Party, VisitEvent};
use leptos::prelude::*;

use super::LiveVisit;
use crate::words::{say, time};

#[component]
pub fn Activity(live: LiveVisit) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{t!("activity-heading")}</h2>
            <ol class="activity" reversed tabindex="0" aria-label=t!("activity-heading")>
                <For each=move || live.events.get().into_iter().rev() key=|entry| entry.seq children=entry />
            </ol>
        </section>
    }
}

fn entry(Entry { seq, at, event }: Entry<VisitEvent>) -> impl IntoView {
    let (class, who, decider, body) = match event {
        VisitEvent::Step { agent, decider, thought, acts } => {
            let body = view! {
                {thought.map(|thought| view! { <p class="thought">{say(&thought)}</p> })}
                {acts.into_iter().map(act).collect_view()}
            };
            ("step", t!("agent", agent = agent), Some(decider), body.into_any())
        }
        VisitEvent::Supervisor(did) => (
            "supervisor",
            t!("agent", agent = "supervisor"),
            None,
            view! { <p>{say(&did)}</p> }.into_any(),
        ),
        VisitEvent::Person { by, did } => (
            "person",
            by.unwrap_or_else(|| say(&Party::Customer.name())),
            None,
            view! { <p>{say(&did)}</p> }.into_any(),
        ),
    };
    let decider = decider.map(|decider| match decider {
        Decider::Rules => ("tag", t!("decider-rules")),
        Decider::Model(name) => ("tag accent", name),
        Decider::Fallback => ("tag warning", t!("decider-fallback")),
    });
    view! {
        <li class=class data-seq=seq>
            <p class="byline">
                <strong>{who}</strong>
                {decider.map(|(class, name)| view! { <span class=class>{name}</span> })}
                <span class="muted">{time(at)}</span>
            </p>
            {body}
        </li>
    }
}

fn act(Act { tool, observed, failed }: Act) -> impl IntoView {
    view! {
        <p class="act" class:mistake=failed>
            <strong>{t!("tool", tool = tool)}</strong> " → " {failed.then(|| t!("activity-refused"))} {say(&observed)}
        </p>
    }
}
