//! Addresses, keys and limits.

use std::time::Duration;

use domain::models::{Endpoint, Key, Provider};
use sixbay_llm::{Clients, Error, check};

use crate::support::*;

#[test]
fn every_provider_but_a_compatible_server_has_a_usual_address_and_the_hosted_ones_need_a_key() {
    for Target { provider, .. } in ALL {
        let (with_key, without) = match provider {
            Provider::Compatible => (Err(Error::NoUrl), Err(Error::NoUrl)),
            Provider::Ollama => (Ok(()), Ok(())),
            _ => (Ok(()), Err(Error::NoKey)),
        };
        assert_eq!(check(&endpoint(provider, None)), with_key);
        assert_eq!(check(&Endpoint { key: None, ..endpoint(provider, None) }), without);
    }
}

#[tokio::test]
async fn bad_settings_are_refused_by_the_check_and_on_admission() {
    let at = |url| endpoint(Provider::Compatible, Some(url));
    let good = at("https://models.example/v1");
    for (endpoint, error) in [
        (at(""), Error::BadUrl),
        (at("models.example:8080"), Error::BadUrl),
        (at("ftp://models.example"), Error::BadUrl),
        (at("https://me:secret@models.example"), Error::BadUrl),
        (at("https://models.example/v1?key=secret"), Error::BadUrl),
        (Endpoint { key: Key::new("sk-密钥"), ..good.clone() }, Error::BadKey),
        (Endpoint { key: Key::new("sk-a\nb"), ..good.clone() }, Error::BadKey),
        (Endpoint { most_at_once: 0, ..good.clone() }, Error::BadLimits),
        (Endpoint { timeout: Duration::ZERO, ..good.clone() }, Error::BadLimits),
    ] {
        assert_eq!(check(&endpoint), Err(error.clone()), "{endpoint:?}");
        assert_eq!(Clients::default().admit(&endpoint).await.err(), Some(error));
    }
    assert_eq!(check(&good), Ok(()));
}

#[tokio::test]
async fn an_address_may_be_given_as_any_manual_spells_it() {
    for (to, typed, path) in [
        (DEEPSEEK, "", "/chat/completions"),
        (QWEN, "/compatible-mode/v1/", "/compatible-mode/v1/chat/completions"),
        (COMPATIBLE, "/v1/chat/completions ", "/v1/chat/completions"),
        (GPT_5, "/v1/chat/completions", "/v1/responses"),
        (CLAUDE, "", "/v1/messages"),
        (CLAUDE, "/gateway/v1/", "/gateway/v1/messages"),
        (OLLAMA, "/", "/api/chat"),
        (OLLAMA, "/api", "/api/chat"),
    ] {
        let mut mock = Mock::start(to, [to.greeting()]).await;
        mock.endpoint.url = Some(format!("{}{typed}", mock.origin));
        mock.ask(&prompt()).await.unwrap();
        assert_eq!(mock.requests()[0].uri, path);
    }
}

#[tokio::test]
async fn a_model_without_a_name_is_not_asked() {
    let mock = Mock::start(Target { model: " ", ..COMPATIBLE }, []).await;
    assert_eq!(mock.ask(&prompt()).await.unwrap_err().error, Error::NoName);
    assert!(mock.requests().is_empty());
}
