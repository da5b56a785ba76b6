//! Why an operation did not happen, in a form that can be shown to whoever asked.

use serde::{Deserialize, Serialize};

use crate::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    /// Something typed needs correcting.
    Invalid(Vec<FieldError>),
    /// The request is well formed, but the rules or the record's present state forbid it.
    Refused(Phrase),
    SignedOut,
    Forbidden,
    /// Also the answer for another shop's records, whose existence is not revealed.
    NotFound,
    TooManyAttempts,
    /// The server could not be reached, or failed. The cause is in its log.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldError {
    pub field: String,
    pub message: Phrase,
}

impl Problem {
    pub fn field(field: impl Into<String>, message: Phrase) -> Self {
        Problem::Invalid(vec![FieldError { field: field.into(), message }])
    }

    pub fn message(&self) -> Phrase {
        match self {
            Problem::Invalid(_) => phrase!("problem-invalid"),
            Problem::Refused(reason) => reason.clone(),
            Problem::SignedOut => phrase!("problem-signed-out"),
            Problem::Forbidden => phrase!("problem-forbidden"),
            Problem::NotFound => phrase!("problem-not-found"),
            Problem::TooManyAttempts => phrase!("problem-too-many-attempts"),
            Problem::Unavailable => phrase!("problem-unavailable"),
        }
    }
}
