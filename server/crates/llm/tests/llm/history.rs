//! Transcripts that another model or the rules had a hand in.

use serde_json::{Value, json};
use sixbay_llm::{Call, Message, Prompt, Said};

use crate::support::{wire::Wire, *};

fn by_rules(calls: &[Call]) -> Message {
    Message::Assistant { said: Said::default(), calls: calls.into() }
}

fn stock(id: &str) -> Call {
    call(id, "stock", json!({}))
}

fn user(text: &str) -> Message {
    Message::User(text.into())
}

/// Every provider must be sent these lines, in its own form.
async fn check(messages: Vec<Message>, expected: &[&str]) {
    let prompt = Prompt { system: String::new(), messages, ..prompt() };
    for to in ALL {
        let body = to.request(&prompt).await.body;
        let items = body[if to.wire == Wire::Responses { "input" } else { "messages" }].as_array();
        let lines: Vec<_> = items.unwrap().iter().flat_map(lines).collect();
        assert_eq!(lines, expected, "{to:?}");
    }
}

fn lines(item: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let call =
        |id, name, arguments| format!("call {} {} {}", text(id), text(name), text(arguments));
    let result = |id, content| format!("result {} {}", text(id), text(content));
    let said = |words| format!("{} {}", text(&item["role"]), text(words));
    match (item["type"].as_str(), &item["content"]) {
        (Some("function_call"), _) => {
            vec![call(&item["call_id"], &item["name"], &item["arguments"])]
        }
        (Some("function_call_output"), _) => vec![result(&item["call_id"], &item["output"])],
        (_, content) if item["role"] == "tool" => vec![result(&item["tool_call_id"], content)],
        (_, Value::Array(parts)) => {
            Vec::from_iter(parts.iter().map(|part| match part["type"].as_str() {
                Some("tool_use") => call(&part["id"], &part["name"], &part["input"]),
                Some("tool_result") => result(&part["tool_use_id"], &part["content"]),
                _ => said(&part["text"]),
            }))
        }
        (_, content) => {
            let calls = item["tool_calls"].as_array().into_iter().flatten().map(|made| {
                call(&made["id"], &made["function"]["name"], &made["function"]["arguments"])
            });
            let mut lines: Vec<_> = calls.collect();
            if lines.is_empty() || content != "" {
                lines.insert(0, said(content));
            }
            lines
        }
    }
}

#[tokio::test]
async fn ids_that_repeat_across_turns_are_made_distinct_and_results_follow_their_calls() {
    let messages = vec![
        user("Squeal"),
        user("Also a leak"),
        by_rules(&[stock("rules_0")]),
        result("rules_0", "first"),
        by_rules(&[stock("rules_0"), stock("functions.stock:1")]),
        result("functions.stock:1", "third"),
        user("Hurry"),
        result("rules_0", "second"),
    ];
    let expected = [
        "user Squeal",
        "user Also a leak",
        "call call00000 stock {}",
        "result call00000 first",
        "call call00001 stock {}",
        "call call00002 stock {}",
        "result call00001 second",
        "result call00002 third",
        "user Hurry",
    ];
    check(messages, &expected).await;
}

#[tokio::test]
async fn a_call_without_a_result_gets_one_and_a_result_without_a_call_becomes_text() {
    let messages = vec![user("Squeal"), by_rules(&[stock("a")]), result("b", "stray")];
    let expected =
        ["user Squeal", "call call00000 stock {}", "result call00000 No result.", "user stray"];
    check(messages, &expected).await;
}

#[tokio::test]
async fn a_models_invented_name_and_broken_arguments_do_not_spoil_later_turns() {
    let broken = call("a", "look up.库存", json!("{\"pa"));
    let messages = vec![user("Squeal"), by_rules(&[broken]), result("a", "Not JSON.")];
    let expected = ["user Squeal", "call call00000 look_up___ {}", "result call00000 Not JSON."];
    check(messages, &expected).await;
}

#[tokio::test]
async fn empty_turns_are_dropped_and_the_user_has_the_first_word_and_the_last() {
    let said = |text| Message::Assistant { said: Said::plain(text), calls: vec![] };
    let messages = vec![user(" "), said("Pads."), by_rules(&[]), said("\n")];
    check(messages, &["user Go on.", "assistant Pads.", "user Go on."]).await;
    check(vec![], &["user Go on."]).await;
}

#[tokio::test]
async fn a_models_own_ids_are_kept_until_they_repeat_and_a_longer_prompt_begins_the_same() {
    let reply =
        COMPATIBLE.reply(Wire::Chat.turn(&["Looking."], &[("call_0", "stock", "{}")])).await;
    let mut prompt = after(&reply);
    let shorter = COMPATIBLE.request(&prompt).await.body["messages"].take();
    prompt.messages.extend_from_within(1..);
    let longer = COMPATIBLE.request(&prompt).await.body["messages"].take();

    assert!(longer.as_array().unwrap().starts_with(shorter.as_array().unwrap()));
    assert_eq!(longer[3]["tool_call_id"], "call_0");
    assert_eq!(longer[5]["tool_call_id"], "call00001");
}
