//! Reads a prompt back from the request that carried it.

use axum::http::{HeaderMap, header::AUTHORIZATION};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::{Call, Message, Prompt, Said, ToolSpec};

#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    pub model: String,
    /// As the model sees it. The calls of other models and of the rules have been given new ids.
    pub prompt: Prompt,
    pub body: String,
    pub authorization: Option<String>,
}

/// What a photo is billed as. No provider counts the bytes of its encoding.
const PHOTO_BYTES: usize = 4_000;

impl Asked {
    pub(super) fn parse(headers: &HeaderMap, body: String) -> Option<Asked> {
        let request: Value = serde_json::from_str(&body).ok()?;
        let (system, messages) = match list(&request["messages"]) {
            [first, rest @ ..] if first["role"] == "system" => (text(&first["content"])?, rest),
            all => (String::new(), all),
        };
        let prompt = Prompt {
            system,
            messages: messages.iter().map(message).collect::<Option<_>>()?,
            tools: list(&request["tools"]).iter().map(tool).collect::<Option<_>>()?,
            most_output_tokens: request["max_tokens"].as_u64()?.try_into().ok()?,
        };
        let authorization = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let authorization = authorization.map(str::to_owned);
        Some(Asked { model: text(&request["model"])?, prompt, body, authorization })
    }

    pub(super) fn billable_bytes(&self) -> usize {
        self.prompt.messages.iter().fold(self.body.len(), |bytes, message| match message {
            Message::Photo(jpeg) => bytes - jpeg.len().div_ceil(3) * 4 + PHOTO_BYTES,
            _ => bytes,
        })
    }
}

fn message(message: &Value) -> Option<Message> {
    let content = &message["content"];
    Some(match message["role"].as_str()? {
        "user" if content.is_string() => Message::User(text(content)?),
        "user" => {
            let url = content[0]["image_url"]["url"].as_str()?;
            let jpeg = url.strip_prefix("data:image/jpeg;base64,")?;
            Message::Photo(BASE64_STANDARD.decode(jpeg).ok()?)
        }
        "assistant" => Message::Assistant {
            said: text(content)
                .filter(|text| !text.is_empty())
                .map(Said::plain)
                .unwrap_or_default(),
            calls: list(&message["tool_calls"]).iter().map(call).collect::<Option<_>>()?,
        },
        "tool" => Message::ToolResult {
            call_id: text(&message["tool_call_id"])?,
            content: text(content)?,
        },
        _ => return None,
    })
}

fn call(call: &Value) -> Option<Call> {
    let function = &call["function"];
    let arguments = serde_json::from_str(function["arguments"].as_str()?).ok()?;
    Some(Call { id: text(&call["id"])?, name: text(&function["name"])?, arguments })
}

fn tool(tool: &Value) -> Option<ToolSpec> {
    let function = &tool["function"];
    Some(ToolSpec {
        name: text(&function["name"])?,
        description: text(&function["description"])?,
        schema: function["parameters"].clone(),
    })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}
