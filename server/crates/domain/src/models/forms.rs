//! What a manager types about models, as it was typed.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Phrase, models::Provider, phrase};

pub const LARGEST_PRICE_FILE_BYTES: usize = LARGEST_PRICE_FILE_MEGABYTES * 1024 * 1024;
pub const LARGEST_PRICE_FILE_MEGABYTES: usize = 4;

pub fn price_file_too_large() -> Phrase {
    phrase!("models-file-too-large", most = LARGEST_PRICE_FILE_MEGABYTES)
}

/// All but the kind may be left empty, for what is usual with that kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProviderForm {
    pub kind: Provider,
    pub name: String,
    pub url: String,
    /// Empty keeps a saved key.
    pub key: TypedKey,
    pub remove_key: bool,
    pub timeout: String,
    pub at_once: String,
}

/// A key on its way to the server, which is the only way that one travels.
#[derive(Clone, Serialize, Deserialize)]
pub struct TypedKey(pub String);

impl fmt::Debug for TypedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TypedKey(hidden)")
    }
}

/// With all four prices empty, the model has none of its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ModelForm {
    pub name: String,
    pub takes_photos: bool,
    pub currency: String,
    pub input: String,
    /// Empty for the input's price, like `cache_write`.
    pub cache_read: String,
    pub cache_write: String,
    pub output: String,
}

impl Provider {
    pub fn name(self) -> Phrase {
        phrase!("models-kind-name", kind = self.to_string())
    }

    /// None for a kind that is no one company's, and so has no usual address either.
    pub fn brand(self) -> Option<&'static str> {
        match self {
            Provider::OpenAi => Some("OpenAI"),
            Provider::Anthropic => Some("Anthropic"),
            Provider::Deepseek => Some("DeepSeek"),
            Provider::Qwen => Some("Qwen"),
            Provider::Ollama => Some("Ollama"),
            Provider::Compatible => None,
        }
    }

    /// In seconds. A shop's own machine may first have to load the model.
    pub fn usual_timeout(self) -> u32 {
        if self == Provider::Ollama { 180 } else { 60 }
    }

    /// Ollama queues what it cannot run at once, and a queued call would use up its time-out.
    pub fn usual_at_once(self) -> u32 {
        if self == Provider::Ollama { 1 } else { 8 }
    }
}
