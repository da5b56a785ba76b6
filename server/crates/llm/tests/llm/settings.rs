use sixbay_llm::{Config, Error, Model};

use crate::provider::{KEY, Provider, ask, config, greeting};

#[tokio::test]
async fn the_base_url_may_end_in_a_slash_or_a_query() {
    let provider = Provider::answering(greeting()).await;
    for (ending, query) in [("", None), ("/", None), ("/?api-version=1", Some("api-version=1"))] {
        let mut config = provider.config();
        config.base_url.push_str(ending);
        ask(config).await.unwrap();
        assert_eq!(provider.last_request().await.url.query(), query);
    }
}

#[tokio::test]
async fn the_name_is_sent_as_written() {
    let provider = Provider::answering(greeting()).await;
    for name in ["claude-x", "qwen2:7b", "a::b", "qwen-max", "mistral-medium", "gpt-6", "org/model"]
    {
        ask(Config { model: name.into(), ..provider.config() }).await.unwrap();

        let body = provider.last_body().await;
        assert_eq!(body["model"], name);
        // Beside it are only `messages` and `stream`: no option was guessed from the name.
        assert_eq!(body.as_object().unwrap().len(), 3, "{body}");
    }
}

#[tokio::test]
async fn only_the_configured_key_is_sent() {
    let provider = Provider::answering(greeting()).await;
    for (key, expected) in [(Some("abc\n"), Some("Bearer abc")), (Some(""), None), (None, None)] {
        ask(Config { api_key: key.map(String::from), ..provider.config() }).await.unwrap();

        let headers = provider.last_request().await.headers;
        assert_eq!(headers.get("authorization").map(|value| value.to_str().unwrap()), expected);
    }
}

#[test]
fn bad_settings_are_refused_at_once() {
    let refusal = |config| Model::new(config).unwrap_err();
    for url in ["", "localhost:11434/v1", "ftp://localhost/v1", "http://", "not a url"] {
        assert_eq!(refusal(config(url)), Error::BadUrl, "{url}");
    }
    let good = config("http://localhost/v1");
    assert_eq!(refusal(Config { model: " ".into(), ..good.clone() }), Error::NoName);
    assert_eq!(refusal(Config { api_key: Some("a\nb".into()), ..good }), Error::BadKey);
}

#[test]
fn debug_output_hides_the_key() {
    let config = config(&format!("http://localhost/v1?key={KEY}"));
    let shown = format!("{config:?} {:?}", Model::new(config.clone()).unwrap());
    assert!(!shown.contains(KEY), "{shown}");
}
