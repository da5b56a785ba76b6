//! A provider that gives one fixed answer and remembers what it was asked.

use std::time::Duration;

use serde_json::{Value, json};
use sixbay_llm::{Config, Error, Message, Model, Prompt, Reply};
use wiremock::{Mock, MockServer, Request, ResponseTemplate, matchers};

pub(crate) const KEY: &str = "sk-test-0123456789";
pub(crate) const COMPLAINT: &str = "倒车时刹车异响";

pub(crate) struct Provider(MockServer);

impl Provider {
    pub(crate) async fn answering(response: ResponseTemplate) -> Provider {
        let server = MockServer::start().await;
        Mock::given(matchers::method("POST"))
            .and(matchers::path("/v1/chat/completions"))
            .respond_with(response)
            .mount(&server)
            .await;
        Provider(server)
    }

    pub(crate) fn config(&self) -> Config {
        config(&format!("{}/v1", self.0.uri()))
    }

    pub(crate) async fn last_request(&self) -> Request {
        self.0.received_requests().await.unwrap().pop().unwrap()
    }

    pub(crate) async fn last_body(&self) -> Value {
        self.last_request().await.body_json().unwrap()
    }
}

pub(crate) fn config(base_url: &str) -> Config {
    Config {
        base_url: base_url.into(),
        model: "small".into(),
        api_key: Some(KEY.into()),
        timeout: Duration::from_secs(30),
        price: None,
    }
}

pub(crate) fn prompt() -> Prompt {
    let messages = vec![Message::User(COMPLAINT.into())];
    Prompt { system: "You work in a garage.".into(), messages, tools: vec![] }
}

pub(crate) async fn ask(config: Config) -> Result<Reply, Error> {
    Model::new(config)?.reply(&prompt()).await
}

/// What the client makes of a provider's response.
pub(crate) async fn outcome_of(response: ResponseTemplate) -> Result<Reply, Error> {
    let provider = Provider::answering(response).await;
    ask(provider.config()).await
}

pub(crate) fn completion(message: Value, finish_reason: &str, usage: Value) -> ResponseTemplate {
    let choice = json!({ "message": message, "finish_reason": finish_reason });
    ResponseTemplate::new(200).set_body_json(json!({ "choices": [choice], "usage": usage }))
}

pub(crate) fn greeting() -> ResponseTemplate {
    completion(json!({ "content": "Hello" }), "stop", Value::Null)
}
