//! Everything that a step's decider had before it, in the order that a model reads it.

use domain::trace::{Context, Fidelity, OfferedTool, Passage, ToolCall, Turn};
use leptos::prelude::*;

use super::step;

pub(super) fn folded(Context { fidelity, instructions, passages, tools }: Context) -> AnyView {
    let tone = match fidelity {
        Fidelity::AsSent => "tag good",
        Fidelity::Differs => "tag warning",
        Fidelity::NeverSent => "tag",
    };
    let offered = t!("trace-context-tools", count = tools.len());
    let tools = tools.into_iter().map(|OfferedTool { name, description, schema }| {
        format!("{name}\n{description}\n{schema}")
    });
    view! {
        <details class="context">
            <summary>{t!("trace-context")} " " <span class=tone>{t!("trace-fidelity", fidelity = fidelity.to_string())}</span></summary>
            <p class="muted">{t!("trace-fidelity-note", fidelity = fidelity.to_string())}</p>
            {step::folded(t!("trace-context-instructions"), instructions)}
            {step::folded(offered, Vec::from_iter(tools).join("\n\n"))}
            {passages.into_iter().map(passage).collect_view()}
        </details>
    }
    .into_any()
}

fn passage(passage: Passage) -> AnyView {
    match passage {
        Passage::Told(text) => step::folded(t!("trace-context-told"), text),
        Passage::Photo { bytes } => {
            view! { <p>{t!("trace-context-photo", size = bytes.div_ceil(1_000))}</p> }.into_any()
        }
        Passage::Turn(Turn { text, calls }) => {
            let calls = calls
                .into_iter()
                .map(|ToolCall { id, tool, arguments }| format!("{id}: {tool} {arguments}"));
            let lines = Vec::from_iter(text.into_iter().chain(calls));
            step::folded(t!("trace-context-turn"), lines.join("\n"))
        }
        Passage::Result { call, content } => {
            step::folded(t!("trace-context-result"), format!("{call}: {content}"))
        }
    }
}
