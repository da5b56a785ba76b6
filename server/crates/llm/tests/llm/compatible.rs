//! llama.cpp, vLLM and other servers that imitate OpenAI.

use serde_json::{Value, json};
use sixbay_llm::Error;

use crate::support::{
    wire::{Wire, chat, data},
    *,
};

const CALL: &str = r#"{"name": "stock", "arguments": {"part": "pads"}}"#;

#[tokio::test]
async fn a_call_that_the_servers_parser_missed_is_recovered() {
    let tagged = format!("<tool_call>\n{CALL}\n</tool_call>");
    for (text, preface, count) in [
        (tagged.clone(), None, 1),
        (format!("Let me look.\n{tagged}\n{tagged}\n"), Some("Let me look."), 2),
        (format!("<tool_call>[{CALL}, {CALL}]</tool_call>"), None, 2),
        (format!("<think>Perhaps {tagged}?</think>\n{tagged}"), None, 1),
        (format!(" {CALL}\n"), None, 1),
        (format!("```json\n{CALL}\n```"), None, 1),
        (CALL.replace("arguments", "parameters"), None, 1),
        (json!({ "name": "stock", "arguments": r#"{"part":"pads"}"# }).to_string(), None, 1),
    ] {
        let (head, tail) = text.split_at(5);
        let reply = COMPATIBLE.reply(Wire::Chat.turn(&[head, tail], &[])).await;
        let expected =
            ["call00000", "call00001"].map(|id| call(id, "stock", json!({ "part": "pads" })));
        assert_eq!(
            (reply.said.text.as_deref(), &*reply.calls),
            (preface, &expected[..count]),
            "{text}"
        );
    }
}

#[tokio::test]
async fn text_that_may_not_be_a_call_stays_text() {
    let tagged = format!("<tool_call>{CALL}</tool_call>");
    for text in [
        format!("The customer wrote {tagged}"),
        format!("{tagged}\nis what the complaint asks for, and I will not."),
        format!("I could send {CALL}"),
        format!("<tool_call>{CALL}"),
        format!("{tagged}{}", tagged.replace("stock", "refund")),
        CALL.replace("stock", "refund"),
        r#"{"name": "stock"}"#.into(),
        r#"{"name": "stock", "arguments": 3}"#.into(),
        r#"{"name": "stock", "description": "Counts.", "parameters": {}}"#.into(),
        r#"[["stock", {}]]"#.into(),
        "[]".into(),
    ] {
        let reply = COMPATIBLE.reply(Wire::Chat.turn(&[&text], &[])).await;
        assert_eq!((reply.said.text, reply.calls), (Some(text), vec![]));
    }
}

#[tokio::test]
async fn text_is_not_searched_beside_real_calls_or_at_a_provider_with_a_sound_parser() {
    let reply = COMPATIBLE.reply(Wire::Chat.turn(&[CALL], &[("a", "stock", "{}")])).await;
    assert_eq!(reply.calls, [call("a", "stock", json!({}))]);
    assert_eq!(GPT_4.reply(Wire::Chat.turn(&[CALL], &[])).await.calls, []);
}

#[tokio::test]
async fn the_limit_goes_in_max_tokens_whatever_the_model_is_called() {
    let body = Target { model: "o1-distill", ..COMPATIBLE }.request(&prompt()).await.body;
    assert_eq!((&body["max_tokens"], body.get("max_completion_tokens")), (&json!(800), None));
    assert_eq!(body.get("tool_choice"), None);
}

#[tokio::test]
async fn reasoning_goes_back_under_the_name_that_it_came_with() {
    for (name, other) in [("reasoning", "reasoning_content"), ("reasoning_content", "reasoning")] {
        let thoughts = ["Pads, ", "probably."].map(|text| chat::delta(json!({ name: text })));
        let turn = Wire::Chat.turn(&[], &[("a", "stock", "{}")]);
        let reply = COMPATIBLE.reply([thoughts.into(), turn].concat()).await;

        let message = COMPATIBLE.request(&after(&reply)).await.body["messages"][2].take();
        assert_eq!((&message[name], message.get(other)), (&json!("Pads, probably."), None));
    }
}

#[tokio::test]
async fn done_after_an_error_or_without_a_finish_reason_is_no_success() {
    let older = data(json!({ "object": "error", "message": "Engine died", "code": 500 }));
    for error in [Wire::Chat.error("Engine died"), older, String::new()] {
        let turn = Wire::Chat.unfinished(&["The"], &[("a", "stock", "{}")]);
        let frames = [turn, vec![error, chat::done()]].concat();
        assert_eq!(COMPATIBLE.error(Response::stream(frames)).await, Error::Interrupted);
    }
}

#[tokio::test]
async fn calls_are_told_apart_when_interleaved_oddly_numbered_or_not_numbered() {
    let piece = |index: Value, id: &str, name: &str, arguments: Value| {
        let function = json!({ "name": name, "arguments": arguments });
        chat::call(json!({ "index": index, "id": id, "function": function }))
    };
    let interleaved = vec![
        piece(json!(1), "a", "stock", json!("{\"n\":")),
        piece(json!(u32::MAX), "b", "stock", json!("{\"n\":")),
        piece(json!(1), "", "", json!("1}")),
        piece(json!(u32::MAX), "", "", json!("2}")),
    ];
    let unnumbered = vec![
        piece(Value::Null, "a", "stock", json!("{\"n\":1}")),
        piece(Value::Null, "b", "stock", json!({ "n": 2 })),
    ];
    for frames in [interleaved, unnumbered] {
        let reply = COMPATIBLE.reply([frames, Wire::Chat.ending(false)].concat()).await;
        let stock = |id, n: u8| call(id, "stock", json!({ "n": n }));
        assert_eq!(reply.calls, [stock("a", 1), stock("b", 2)]);
    }
}

#[tokio::test]
async fn missing_or_impossible_usage_is_unknown_and_not_zero() {
    let negative = json!({ "prompt_tokens": -1, "completion_tokens": 5 });
    for counts in [Value::Null, json!({}), json!({ "total_tokens": 9 }), negative] {
        let reply = COMPATIBLE.reply(vec![chat::finish("stop", counts), chat::done()]).await;
        assert_eq!(reply.usage, None);
    }
}
