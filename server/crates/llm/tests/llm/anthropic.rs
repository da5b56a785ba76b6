//! Anthropic's Messages API.

use serde_json::json;
use sixbay_llm::Error;

use crate::support::{
    wire::{
        Wire,
        anthropic::{block, delta, start, stop},
        event,
    },
    *,
};

#[tokio::test]
async fn input_excludes_cached_tokens_and_streamed_counts_are_running_totals() {
    let opening = json!({
        "input_tokens": 12,
        "cache_read_input_tokens": 900,
        "cache_creation_input_tokens": 300,
    });
    let mut repeated = opening.clone();
    repeated["output_tokens"] = json!(40);
    let partly =
        json!({ "input_tokens": 12, "cache_read_input_tokens": null, "output_tokens": 40 });
    for last in [json!({ "output_tokens": 40 }), repeated, partly] {
        let earlier = delta("end_turn", json!({ "output_tokens": 25 }));
        let frames = vec![start(opening.clone()), earlier, delta("end_turn", last), stop()];
        assert_eq!(CLAUDE.reply(frames).await.usage, usage(12, 900, 300, 40));
    }
}

#[tokio::test]
async fn pings_and_unknown_events_are_skipped() {
    let mut frames = Wire::Anthropic.turn(&["Hel", "lo"], &[]);
    frames.insert(3, event(json!({ "type": "ping" })));
    frames.insert(1, event(json!({ "type": "something_new" })));
    assert_eq!(CLAUDE.reply(frames).await.said.text.unwrap(), "Hello");
}

#[tokio::test]
async fn overload_is_transient_as_status_529_and_as_an_event() {
    let body = json!({ "type": "error", "error": { "type": "overloaded_error" } });
    let as_status = CLAUDE.error(Response::status(529, body.clone())).await;
    let as_event = CLAUDE.error(Response::stream(vec![event(body)])).await;
    assert!(as_status.is_transient() && as_event.is_transient());
    assert_eq!((as_status, as_event), (Error::Status(529), Error::Interrupted));
}

#[tokio::test]
async fn a_refusal_is_cut_off() {
    let frames = vec![start(json!({})), delta("refusal", json!({ "output_tokens": 1 })), stop()];
    assert_eq!(CLAUDE.error(Response::stream(frames)).await, Error::CutOff);
}

#[tokio::test]
async fn a_request_has_its_limit_and_version_and_marks_the_prefix_and_the_end_for_caching() {
    let reply = CLAUDE.reply(Wire::Anthropic.turn(&[], &[("a", "stock", ""), ("b", "stock", "")]));
    let Request { headers, body, .. } = CLAUDE.request(&after(&reply.await)).await;

    assert_eq!(body["max_tokens"], 800);
    assert_eq!(headers["anthropic-version"], "2023-06-01");
    let mark = json!({ "type": "ephemeral" });
    assert_eq!(body["system"][0]["cache_control"], mark);
    assert_eq!(
        body["messages"][2]["content"],
        json!([
            { "type": "tool_result", "tool_use_id": "a", "content": "4 left" },
            { "type": "tool_result", "tool_use_id": "b", "content": "4 left", "cache_control": mark },
        ])
    );
    assert_eq!(body.to_string().matches("cache_control").count(), 2);
}

#[tokio::test]
async fn thinking_blocks_go_back_as_they_came_to_their_author_alone() {
    let thinking = [
        json!({ "type": "thinking_delta", "thinking": "Pads, " }),
        json!({ "type": "thinking_delta", "thinking": "probably." }),
        json!({ "type": "signature_delta", "signature": "EqQB" }),
    ];
    let redacted = json!({ "type": "redacted_thinking", "data": "EmwK" });
    let frames = [
        vec![start(json!({ "input_tokens": 9 }))],
        block(0, json!({ "type": "thinking", "thinking": "", "signature": "" }), thinking),
        block(1, redacted.clone(), []),
        Wire::Anthropic.call(2, ("toolu_1", "stock", "{}")),
        Wire::Anthropic.ending(false),
    ];
    let next = after(&CLAUDE.reply(frames.concat()).await);

    assert_eq!(
        CLAUDE.request(&next).await.body["messages"][1]["content"],
        json!([
            { "type": "thinking", "thinking": "Pads, probably.", "signature": "EqQB" },
            redacted,
            { "type": "tool_use", "id": "toolu_1", "name": "stock", "input": {} },
        ])
    );
    for other in [Target { model: "claude-opus-4-5", ..CLAUDE }, GPT_5, DEEPSEEK, OLLAMA] {
        let sent = other.request(&next).await.body.to_string();
        assert!(["probably", "EqQB", "EmwK"].iter().all(|part| !sent.contains(part)), "{other:?}");
    }
}
