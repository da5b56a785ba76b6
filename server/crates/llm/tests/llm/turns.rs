//! What holds for a turn at every provider.

use serde_json::json;
use sixbay_llm::{Message, Prompt};
use tokio::sync::Notify;

use crate::support::{wire::Wire, *};

#[tokio::test]
async fn text_calls_and_usage_arrive_whole_however_the_network_splits_chinese() {
    let calls = [("a1", "stock", r#"{"part":"刹车片"}"#), ("b2", "stock", r#"{"part":"机油"}"#)];
    for (to, bytes) in ALL.into_iter().flat_map(|to| [(to, 1), (to, 7), (to, 100_000)]) {
        let frames = to.wire.turn(&["我来", "查库存 🔧"], &calls);
        let mock = Mock::start(to, [Response::stream(frames).in_chunks_of(bytes)]).await;
        let mut heard = Vec::new();

        let reply = mock.listen(&prompt(), |piece| heard.push(piece.to_owned())).await.unwrap();

        assert_eq!(heard, ["我来", "查库存 🔧"], "{to:?}");
        assert_eq!(reply.said.text.as_deref(), Some("我来查库存 🔧"));
        let stock = |id, part: &str| call(id, "stock", json!({ "part": part }));
        assert_eq!(reply.calls, [stock("a1", "刹车片"), stock("b2", "机油")], "{to:?}");
        assert_eq!(reply.usage, usage(100, 0, 0, 20), "{to:?}");
    }
}

#[tokio::test]
async fn text_is_heard_before_the_turn_ends_and_cancelling_frees_the_place() {
    for to in ALL {
        let stalled = Response::stream(to.wire.unfinished(&["The"], &[])).ending(Ending::Silence);
        let mut mock = Mock::start(to, [stalled, to.greeting()]).await;
        mock.endpoint.most_at_once = 1;
        let (heard, prompt) = (Notify::new(), prompt());

        tokio::select! {
            outcome = mock.listen(&prompt, |_| heard.notify_one()) => panic!("{outcome:?}"),
            () = heard.notified() => {}
        }

        assert_eq!(mock.ask(&prompt).await.unwrap().said.text.unwrap(), "Hello");
    }
}

#[tokio::test]
async fn broken_arguments_arrive_as_a_string_and_none_as_an_empty_object() {
    for to in ALL {
        let reply =
            to.reply(to.wire.turn(&[], &[("a", "stock", "{\"pa"), ("b", "stock", "")])).await;
        assert_eq!(reply.said.text, None);
        let expected = [call("a", "stock", json!("{\"pa")), call("b", "stock", json!({}))];
        assert_eq!(reply.calls, expected, "{to:?}");
    }
}

#[tokio::test]
async fn missing_and_repeated_ids_are_replaced() {
    for to in ALL {
        let calls = ["call00001", "", "call00001", ""].map(|id| (id, "stock", "{}"));
        let reply = to.reply(to.wire.turn(&[], &calls)).await;
        let ids: Vec<_> = reply.calls.iter().map(|call| &call.id).collect();
        assert_eq!(ids, ["call00001", "call00002", "call00003", "call00004"], "{to:?}");
    }
}

#[tokio::test]
async fn a_request_streams_names_the_model_as_typed_and_forces_no_tool_or_format() {
    for to in ALL {
        let Request { uri, body, .. } = to.request(&prompt()).await;
        let (path, schema) = match to.wire {
            Wire::Chat => ("/v1/chat/completions", "/tools/0/function/parameters"),
            Wire::Responses => ("/v1/responses", "/tools/0/parameters"),
            Wire::Anthropic => ("/v1/messages", "/tools/0/input_schema"),
            Wire::Ollama => ("/api/chat", "/tools/0/function/parameters"),
        };
        assert_eq!(
            (&*uri, &body["model"], &body["stream"]),
            (path, &json!(to.model), &json!(true))
        );
        assert_eq!(body.pointer(schema), Some(&prompt().tools[0].schema));
        let sent = body.to_string();
        assert!(sent.contains(COMPLAINT) && sent.contains("You work in a garage."));
        for word in ["tool_choice", "json_schema", "format", "effort"] {
            assert!(!sent.contains(word), "{to:?} sent {word}");
        }
    }
}

#[tokio::test]
async fn an_empty_system_prompt_and_an_empty_list_of_tools_are_left_out() {
    for to in ALL {
        let bare = Prompt { system: String::new(), tools: vec![], ..prompt() };
        let sent = to.request(&bare).await.body.to_string();
        for word in ["system", "instructions", "tools"] {
            assert!(!sent.contains(word), "{to:?} sent {word}");
        }
    }
}

#[tokio::test]
async fn a_photo_is_sent_in_each_providers_form() {
    let photo = Prompt { messages: vec![Message::Photo(vec![0xff, 0xd8, 0xff])], ..prompt() };
    let url = "data:image/jpeg;base64,/9j/";
    for to in ALL {
        let (place, expected) = match to.wire {
            Wire::Chat => (
                "/messages/1/content",
                json!([{ "type": "image_url", "image_url": { "url": url } }]),
            ),
            Wire::Responses => (
                "/input/0/content",
                json!([{ "type": "input_image", "detail": "auto", "image_url": url }]),
            ),
            Wire::Anthropic => (
                "/messages/0/content/0/source",
                json!({ "type": "base64", "media_type": "image/jpeg", "data": "/9j/" }),
            ),
            Wire::Ollama => ("/messages/1/images", json!(["/9j/"])),
        };
        assert_eq!(to.request(&photo).await.body.pointer(place), Some(&expected), "{to:?}");
    }
    let stored = serde_json::to_value(&photo).unwrap();
    assert_eq!(stored["messages"], json!([{ "photo": "/9j/" }]));
    assert_eq!(serde_json::from_value::<Prompt>(stored).unwrap(), photo);
}

#[tokio::test]
async fn the_bound_on_input_covers_a_token_for_every_byte_that_is_sent() {
    let long = "刹".repeat(2_000);
    let arguments = json!({ "part": long }).to_string();
    for to in ALL {
        let mut frames = to.wire.turn(&[&long], &[("a", "stock", &arguments)]);
        if to.wire == Wire::Chat {
            frames.insert(1, wire::chat::delta(json!({ "reasoning_content": long })));
        }
        let mut prompt = after(&to.reply(frames).await);
        prompt.messages.extend([Message::User(long.clone()), result("b", &long)]);
        prompt.system.push_str(&long);
        prompt.tools[0].description.push_str(&long);
        prompt.tools[0].schema["description"] = json!(long);

        let sent = to.request(&prompt).await.body.to_string().len();
        let bound = prompt.most_input_tokens() as usize;
        assert!((sent..sent + 2_000).contains(&bound), "{to:?}: {bound} for {sent}");

        prompt.messages.push(Message::Photo(vec![0xff]));
        assert!(prompt.most_input_tokens() as usize > bound + 48_169);
    }
}
