//! What a model is shown: a pure function of the agent and the task's own steps.

use domain::Language;
use llm::{Message, Prompt, ToolSpec};

use crate::Transcript;

const GROUND_RULES: &str = include_str!("ground_rules.md");

pub(crate) fn build(
    brief: &str,
    tools: Vec<ToolSpec>,
    language: Language,
    transcript: &Transcript,
) -> Prompt {
    let language = match language {
        Language::En => "English",
        Language::Zh => "Simplified Chinese",
    };
    // The input goes as JSON, in which nothing that a customer typed can leave its string.
    let mut messages = vec![Message::User(transcript.input.to_string())];
    for turn in &transcript.turns {
        let (text, reasoning) =
            turn.prose.clone().map(|prose| (prose.text, prose.reasoning)).unwrap_or_default();
        let calls: Vec<_> = turn.uses.iter().map(|used| used.call.clone()).collect();
        if text.is_some() || !calls.is_empty() {
            messages.push(Message::Assistant { text, reasoning, calls });
        }
        if turn.uses.is_empty() {
            messages.push(Message::User("Nothing happens until you call a tool.".into()));
        }
        messages.extend(turn.uses.iter().map(|used| Message::ToolResult {
            call_id: used.call.id.clone(),
            content: used.observation.data.to_string(),
        }));
    }
    Prompt { system: format!("{brief}\n{GROUND_RULES}Write in {language}."), messages, tools }
}
