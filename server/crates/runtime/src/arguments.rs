//! A tool's arguments: their schema, and reading what a model has sent for them.

use domain::phrase;
use llm::ToolSpec;
use serde_json::{Value, json};

use crate::{Tool, ToolError, context::clip};

pub(crate) fn spec<T: Tool>() -> ToolSpec {
    let settings = schemars::generate::SchemaSettings::draft07().with(|settings| {
        // Not every provider follows `$ref`.
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schema.remove("title");
    let description = schema.remove("description");
    // OpenAI refuses an object schema that has no `properties`.
    schema.ensure_object().entry("properties").or_insert_with(|| json!({}));
    ToolSpec {
        name: T::NAME.into(),
        description: description.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned(),
        schema: schema.into(),
    }
}

/// Mends two slips of small models that leave no doubt what was meant: a list or number that comes
/// as a string of JSON, and arguments that the tool does not have, which would disguise a repeat.
pub(crate) fn tidy(arguments: &mut Value, schema: &Value) {
    let Some(arguments) = arguments.as_object_mut() else { return };
    arguments.retain(|name, value| {
        let Some(property) = schema["properties"].get(name) else { return false };
        let kinds = &property["type"];
        let takes_text =
            kinds == "string" || kinds.as_array().is_some_and(|it| it.contains(&json!("string")));
        if !takes_text && let Some(Ok(meant)) = value.as_str().map(serde_json::from_str) {
            *value = meant;
        }
        true
    });
}

pub(crate) fn parse<T: Tool>(arguments: &Value) -> Result<T, ToolError> {
    // serde would also fill a struct from an array.
    let cause = match arguments.is_object().then(|| serde_path_to_error::deserialize(arguments)) {
        Some(Ok(tool)) => return Ok(tool),
        Some(Err(error)) => clip(&without_quotation(error.to_string())),
        None => "they must be one JSON object, of at most 16 KB".to_owned(),
    };
    Err(ToolError::Refused(phrase!("tool-bad-arguments", cause = cause)))
}

/// serde quotes a wrong string with escapes, beside which a personal detail would not be recognised.
fn without_quotation(mut error: String) -> String {
    if let Some((start, end)) = error.find('"').zip(error.rfind('"')) {
        error.replace_range(start..=end, "…");
    }
    error
}

#[cfg(test)]
mod tests {
    use schemars::JsonSchema;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Serialize, Deserialize, JsonSchema)]
    struct Sample {
        ids: Vec<String>,
        note: Option<String>,
        reading: Option<f64>,
    }

    impl Tool for Sample {
        const NAME: &'static str = "sample";
    }

    #[test]
    fn json_in_a_string_is_unpacked_unless_text_is_wanted_and_strange_arguments_are_dropped() {
        let mut sent = json!({ "ids": "[\"a\"]", "note": "12", "reading": "0.3", "about": "x" });
        tidy(&mut sent, &spec::<Sample>().schema);
        assert_eq!(sent, json!({ "ids": ["a"], "note": "12", "reading": 0.3 }));
    }

    #[test]
    fn a_mistake_names_its_argument() {
        let Err(ToolError::Refused(reason)) = parse::<Sample>(&json!({ "ids": ["a", 2] })) else {
            panic!("it was accepted")
        };
        assert!(crate::context::gist(&reason).contains("ids[1]: invalid type"));
    }
}
