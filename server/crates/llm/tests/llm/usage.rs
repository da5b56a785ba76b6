use serde_json::{Value, json};
use sixbay_llm::{Price, Usage};

use crate::provider::{completion, outcome_of};

async fn counted(usage: Value) -> Option<Usage> {
    outcome_of(completion(json!({ "content": "Hello" }), "stop", usage)).await.unwrap().usage
}

#[tokio::test]
async fn cached_tokens_are_counted_once() {
    let usage = counted(json!({
        "prompt_tokens": 1000,
        "prompt_tokens_details": { "cached_tokens": 700, "cache_write_tokens": 200 },
        "completion_tokens": 40,
        "completion_tokens_details": { "reasoning_tokens": 30 },
    }));
    let expected = Usage { input: 100, cache_read: 700, cache_write: 200, output: 40 };
    assert_eq!(usage.await, Some(expected));
}

#[tokio::test]
async fn the_cache_never_exceeds_the_prompt() {
    let usage = counted(json!({
        "prompt_tokens": 10,
        "prompt_tokens_details": { "cached_tokens": 64 },
        "completion_tokens": 0,
    }));
    assert_eq!(usage.await, Some(Usage { cache_read: 10, ..Usage::default() }));
}

#[tokio::test]
async fn missing_usage_is_unknown_rather_than_zero() {
    for usage in [
        Value::Null,
        json!({}),
        json!({ "prompt_tokens": 12 }),
        json!({ "prompt_tokens": 0, "completion_tokens": 0 }),
        json!({ "prompt_tokens": -1, "completion_tokens": -1 }),
    ] {
        assert_eq!(counted(usage.clone()).await, None, "{usage}");
    }
}

#[test]
fn each_bucket_has_its_price() {
    let price = Price { input: 0.15, cached_input: 0.075, output: 0.6 };
    let usage = Usage { input: 100, cache_read: 700, cache_write: 200, output: 40 };

    assert_eq!(price.cost_nanos(usage), 15_000 + 52_500 + 30_000 + 24_000);
    assert_eq!(price.cost_nanos(Usage { output: 1_000_000, ..Usage::default() }), 600_000_000);
}
