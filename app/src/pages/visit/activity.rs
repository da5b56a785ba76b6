//! The agents' thoughts, actions and observations, and what people did, newest first.

use domain::{Act, Decider, Entry, Party, Role, Speech, VisitEvent};
use leptos::prelude::*;

use super::{LiveVisit, graph::revision};
use crate::{
    components::{Desk, Icon},
    pages::trace,
    words::{say, time},
};

#[component]
pub fn Activity(live: LiveVisit) -> impl IntoView {
    let speaking = |Speech { agent, text }: Speech| {
        view! {
            <div class="speaking">
                <p class="byline"><Icon name="spark" /><strong>{t!("agent", agent = agent)}</strong> <span class="muted">{t!("activity-thinking")}</span></p>
                <p class="thought">{text}</p>
            </div>
        }
    };
    // The guided visit's people have no session, which the trace needs.
    let desk = Desk::here();
    let to_trace = (desk.seat.is_none() && desk.may(Role::Advisor))
        .then(|| view! { <a href=trace::address(live.id, None)>{t!("trace-link")}</a> });
    view! {
        <section class="card">
            <div class="heading"><h2>{t!("activity-heading")}</h2>{to_trace}</div>
            {move || live.speech.get().into_iter().map(speaking).collect_view()}
            <ol class="activity" reversed tabindex="0" aria-label=t!("activity-heading")>
                <For each=move || live.events.get().into_iter().rev() key=|entry| entry.seq children=entry />
            </ol>
        </section>
    }
}

/// The latest word on a model that failed or a budget that is running out, until a model has
/// decided a step with no such trouble.
#[component]
pub fn ModelNotice(live: LiveVisit) -> impl IntoView {
    let notice = Memo::new(move |_| {
        let events = live.events.read();
        let mut notices = events.iter().rev().filter_map(|entry| match &entry.event {
            VisitEvent::Step { notice: Some(notice), .. } => Some(Some(notice.clone())),
            VisitEvent::Step { decider: Decider::Model(_), .. } => Some(None),
            _ => None,
        });
        notices.next().flatten()
    });
    move || {
        notice.get().map(|notice| view! { <p class="banner warning" role="status"><Icon name="warning" />{say(&notice)}</p> })
    }
}

pub(in crate::pages) fn entry(Entry { seq, at, event }: Entry<VisitEvent>) -> impl IntoView {
    let (class, who, decider, body) = match event {
        VisitEvent::Step { agent, decider, notice, thought, acts, .. } => {
            let body = view! {
                {notice.map(|notice| view! { <p class="act mistake">{say(&notice)}</p> })}
                {thought.map(|thought| view! { <p class="thought">{say(&thought)}</p> })}
                {acts.into_iter().map(act).collect_view()}
            };
            ("step", t!("agent", agent = agent), Some(decider), body.into_any())
        }
        VisitEvent::Replanned(changes) => {
            ("supervisor", t!("agent", agent = "planner"), None, revision(&changes))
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
