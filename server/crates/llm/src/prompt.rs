//! What a model is asked.

use genai::chat::{ChatMessage, ChatRequest, ContentPart, Tool, ToolCall, ToolResponse};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Everything that a model sees for one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub system: String,
    pub messages: Vec<Message>,
    pub tools: Vec<ToolSpec>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    User(String),
    /// An earlier reply. Keep its reasoning: DeepSeek refuses tool results without it.
    Assistant {
        text: Option<String>,
        reasoning: Option<String>,
        calls: Vec<Call>,
    },
    ToolResult {
        call_id: String,
        content: String,
    },
}

/// A tool that the model may call.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// The JSON Schema of the arguments.
    pub schema: Value,
}

/// A model's request to run a tool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub id: String,
    pub name: String,
    /// Not validated. What the model wrote arrives as a string if it was not JSON.
    pub arguments: Value,
}

impl Prompt {
    pub(crate) fn to_genai(&self) -> ChatRequest {
        let mut request = ChatRequest::new(self.messages.iter().map(Message::to_genai).collect());
        // Some servers refuse an empty system message or an empty list of tools.
        if !self.system.is_empty() {
            request = request.with_system(&self.system);
        }
        if !self.tools.is_empty() {
            request = request.with_tools(self.tools.iter().map(ToolSpec::to_genai));
        }
        request
    }
}

impl Message {
    fn to_genai(&self) -> ChatMessage {
        match self {
            Self::User(text) => ChatMessage::user(text),
            Self::Assistant { text, reasoning, calls } => {
                let text = text.clone().map(ContentPart::Text);
                let calls = calls.iter().map(|call| ContentPart::ToolCall(call.to_genai()));
                ChatMessage::assistant(text.into_iter().chain(calls).collect::<Vec<_>>())
                    .with_reasoning_content(reasoning.clone())
            }
            Self::ToolResult { call_id, content } => ToolResponse::new(call_id, content).into(),
        }
    }
}

impl ToolSpec {
    fn to_genai(&self) -> Tool {
        Tool::new(self.name.clone())
            .with_description(&self.description)
            .with_schema(self.schema.clone())
    }
}

impl Call {
    fn to_genai(&self) -> ToolCall {
        // Servers parse the arguments of past calls too, so a broken one would fail every later turn.
        let arguments = if self.arguments.is_object() { self.arguments.clone() } else { json!({}) };
        ToolCall {
            call_id: self.id.clone(),
            fn_name: self.name.clone(),
            fn_arguments: arguments,
            thought_signatures: None,
        }
    }
}
