//! DeepSeek's departures from chat completions.

use serde_json::{Value, json};
use sixbay_llm::Error;

use crate::support::{
    wire::{Wire, chat},
    *,
};

#[tokio::test]
async fn reasoning_is_not_heard_but_is_passed_back() {
    let thought = |text| chat::delta(json!({ "content": null, "reasoning_content": text }));
    let turn = Wire::Chat.turn(&[], &[("call_00_a", "stock", "{}")]);
    let frames = [vec![thought("先查"), thought("库存")], turn].concat();
    let mock = Mock::start(DEEPSEEK, [Response::stream(frames)]).await;

    let reply = mock.listen(&prompt(), |piece| panic!("heard {piece}")).await.unwrap();

    let function = json!({ "name": "stock", "arguments": "{}" });
    assert_eq!(
        DEEPSEEK.request(&after(&reply)).await.body["messages"][2],
        json!({
            "role": "assistant",
            "content": "",
            "reasoning_content": "先查库存",
            "tool_calls": [{ "id": "call_00_a", "type": "function", "function": function }],
        })
    );
}

#[tokio::test]
async fn a_turn_without_reasoning_has_the_field_all_the_same_and_only_for_deepseek() {
    for author in [DEEPSEEK, CLAUDE] {
        let next = after(&author.reply(author.wire.turn(&[], &[("a", "stock", "{}")])).await);
        assert_eq!(DEEPSEEK.request(&next).await.body["messages"][2]["reasoning_content"], "");
        assert_eq!(GPT_4.request(&next).await.body["messages"][2].get("reasoning_content"), None);
    }
}

#[tokio::test]
async fn the_limit_goes_in_max_tokens_and_no_schema_is_imposed() {
    let body = DEEPSEEK.request(&prompt()).await.body;
    assert_eq!(body["max_tokens"], 800);
    assert_eq!((body.get("max_completion_tokens"), body.get("response_format")), (None, None));
}

#[tokio::test]
async fn keep_alive_comments_are_skipped() {
    let frames = Wire::Chat.turn(&["Hel", "lo"], &[]).into_iter();
    let frames = frames.flat_map(|frame| [": keep-alive\n\n".into(), frame]).collect();
    assert_eq!(DEEPSEEK.reply(frames).await.said.text.unwrap(), "Hello");
}

#[tokio::test]
async fn cache_hits_are_counted_once_under_either_name_or_both() {
    let mut counts = json!({
        "prompt_tokens": 1_000,
        "completion_tokens": 50,
        "prompt_cache_hit_tokens": 640,
        "prompt_cache_miss_tokens": 360,
    });
    for details in [Value::Null, json!({ "cached_tokens": 640 })] {
        counts["prompt_tokens_details"] = details;
        let reply = DEEPSEEK.reply(vec![chat::finish("stop", counts.clone()), chat::done()]).await;
        assert_eq!(reply.usage, usage(360, 640, 0, 50));
    }
}

#[tokio::test]
async fn a_lack_of_capacity_is_transient_and_a_lack_of_credit_is_not() {
    let frames = vec![chat::finish("insufficient_system_resource", Value::Null), chat::done()];
    assert_eq!(DEEPSEEK.error(Response::stream(frames)).await, Error::Interrupted);
    let body = json!({ "error": { "message": "Insufficient Balance" } });
    assert_eq!(DEEPSEEK.error(Response::status(402, body)).await, Error::NoCredit);
}
