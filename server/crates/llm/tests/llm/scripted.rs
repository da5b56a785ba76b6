//! The scripted model that other crates test with.

use std::time::Duration;

use domain::models::{Key, Model, Usage};
use serde_json::json;
use sixbay_llm::{
    Call, Clients, Error, Failure, Message, Prompt, Reply, Said, ToolSpec,
    mock::{Answer, Server},
};
use tokio::sync::mpsc;

fn prompt() -> Prompt {
    let call = Call { id: "call00000".into(), name: "look".into(), arguments: json!({ "at": 1 }) };
    Prompt {
        system: "You work in a garage.".into(),
        messages: vec![
            Message::User("倒车时刹车异响".into()),
            Message::Assistant { said: Said::plain("Looking."), calls: vec![call] },
            Message::ToolResult { call_id: "call00000".into(), content: "Worn.".into() },
            Message::Photo(vec![0xff; 300_000]),
        ],
        tools: vec![ToolSpec {
            name: "look".into(),
            description: "Looks.".into(),
            schema: json!({ "type": "object" }),
        }],
        most_output_tokens: 500,
    }
}

async fn ask(model: &Model) -> Result<Reply, Failure> {
    let slot = Clients::default().admit(&model.endpoint).await.unwrap();
    slot.reply(&model.name, &prompt(), |_| {}).await
}

async fn answering(answer: Answer) -> Server {
    Server::start(move |_| std::future::ready(answer.clone())).await
}

#[tokio::test]
async fn the_script_sees_the_prompt_as_it_was_sent() {
    let (tell, mut told) = mpsc::unbounded_channel();
    let server = Server::start(move |asked| {
        tell.send(asked).unwrap();
        async { Answer::call("look", json!({ "at": 2 })) }
    })
    .await;
    let mut model = server.model("small");
    model.endpoint.key = Key::new("sample");

    let reply = tokio::spawn(async move { ask(&model).await }).await.unwrap().unwrap();

    let asked = told.recv().await.unwrap();
    assert_eq!((asked.model.as_str(), &asked.prompt), ("small", &prompt()));
    assert_eq!(asked.authorization.as_deref(), Some("Bearer sample"));
    assert_eq!((&*reply.calls[0].name, &reply.calls[0].arguments), ("look", &json!({ "at": 2 })));
}

#[tokio::test]
async fn it_adds_up_what_it_reported_which_stays_within_the_prompts_bound() {
    let calls = vec![("look".into(), "{\"at\":".into())];
    let server = answering(Answer::Turn { text: Some("Let me see".into()), calls }).await;

    let reply = ask(&server.model("small")).await.unwrap();
    ask(&server.model("small")).await.unwrap();

    assert_eq!(reply.said.text.as_deref(), Some("Let me see"));
    assert_eq!(reply.calls[0].arguments, "{\"at\":");
    let Usage { input, output, .. } = reply.usage.unwrap();
    assert!(input > 1_000 && input < prompt().most_input_tokens());
    assert_eq!(output, 5);
    assert_eq!(server.billed(), Usage { input: 2 * input, output: 10, ..Usage::default() });
    assert_eq!(server.calls(), 2);
}

#[tokio::test]
async fn it_fails_in_each_scripted_way_and_bills_none_of_them() {
    for (answer, error, streamed) in [
        (Answer::Status(503), Error::Status(503), ""),
        (Answer::Broken { text: "The pads".into() }, Error::Interrupted, "The pads"),
        (Answer::Broken { text: String::new() }, Error::Interrupted, ""),
        (Answer::Hang, Error::Timeout, ""),
    ] {
        let server = answering(answer).await;
        let mut model = server.model("small");
        if error == Error::Timeout {
            model.endpoint.timeout = Duration::from_millis(500);
        }
        assert_eq!(
            ask(&model).await,
            Err(Failure { error, streamed: streamed.into(), usage: None })
        );
        assert_eq!(server.billed(), Usage::default());
    }
}

#[tokio::test]
async fn dropping_it_ends_a_call_that_hangs() {
    let (tell, mut told) = mpsc::unbounded_channel();
    let server = Server::start(move |_| {
        tell.send(()).unwrap();
        async { Answer::Hang }
    })
    .await;
    let model = server.model("small");
    let call = tokio::spawn(async move { ask(&model).await });

    told.recv().await.unwrap();
    drop(server);

    assert_eq!(call.await.unwrap().unwrap_err().error, Error::Status(503));
}
