//! What a model is asked.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Call, Said};

/// Everything that a model sees for one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub system: String,
    pub messages: Vec<Message>,
    pub tools: Vec<ToolSpec>,
    /// For the reply and its reasoning together.
    pub most_output_tokens: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    User(String),
    /// A user's turn that holds one JPEG.
    Photo(#[serde(with = "as_base64")] Vec<u8>),
    /// An earlier turn, by any model or by none.
    Assistant {
        said: Said,
        calls: Vec<Call>,
    },
    ToolResult {
        call_id: String,
        content: String,
    },
}

/// A tool that the model may call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// The JSON Schema of the arguments.
    pub schema: Value,
}

/// A chat template's own words. Anthropic's instructions for using tools are some 350 to 700 tokens.
const TEMPLATE_TOKENS: usize = 1_000;
/// The markers around one message, call or tool, and whatever is put in to mend the history.
const FRAME_TOKENS: usize = 64;
/// Most models count a few thousand. GPT-4o mini counts up to 48,169.
const PHOTO_TOKENS: usize = 50_000;

impl Prompt {
    /// More than any provider will count, since a token stands for at least one byte.
    pub fn most_input_tokens(&self) -> u32 {
        let photos = self.messages.iter().filter(|message| matches!(message, Message::Photo(_)));
        u32::try_from(self.most_text_tokens() + photos.count() * PHOTO_TOKENS).unwrap_or(u32::MAX)
    }

    pub(crate) fn most_text_tokens(&self) -> usize {
        let tools = self.tools.iter().map(|tool| {
            FRAME_TOKENS + tool.name.len() + tool.description.len() + spelled_out(&tool.schema)
        });
        let messages = self.messages.iter().map(|message| FRAME_TOKENS + message.bytes());
        TEMPLATE_TOKENS + self.system.len() + tools.chain(messages).sum::<usize>()
    }
}

impl Message {
    fn bytes(&self) -> usize {
        match self {
            Self::User(text) => text.len(),
            Self::Photo(_) => 0,
            Self::Assistant { said, calls } => {
                let calls = calls.iter().map(|call| {
                    FRAME_TOKENS + call.id.len() + call.name.len() + spelled_out(&call.arguments)
                });
                said.bytes() + calls.sum::<usize>()
            }
            Self::ToolResult { call_id, content } => call_id.len() + content.len(),
        }
    }
}

/// Some templates indent the JSON that they show to the model.
fn spelled_out(value: &Value) -> usize {
    format!("{value:#}").len()
}

/// As an array of numbers, a photo would be four times its size.
mod as_base64 {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(from)?).map_err(D::Error::custom)
    }
}
