//! The ways in which an attempt fails, at every provider.

use std::time::Duration;

use serde_json::json;
use sixbay_llm::{Clients, Error, Failure};
use tokio::{net::TcpSocket, sync::Notify};

use crate::support::{wire::RawCall, *};

const ORDER: RawCall = ("a", "stock", r#"{"part":"pads"}"#);

fn failure(error: Error) -> Failure {
    Failure { error, streamed: "The pads".into(), usage: None }
}

#[tokio::test]
async fn a_stream_that_just_ends_has_failed_even_with_a_whole_call_in_it() {
    for to in ALL {
        for ending in [Ending::Clean, Ending::ConnectionLost] {
            let frames = to.wire.unfinished(&["The ", "pads"], &[ORDER]);
            let outcome = to.outcome(Response::stream(frames).ending(ending)).await;
            assert_eq!(outcome, Err(failure(Error::Interrupted)), "{to:?} {ending:?}");
        }
    }
}

#[tokio::test]
async fn a_stream_that_ends_within_a_frame_has_been_interrupted() {
    for to in ALL {
        let mut frames = to.wire.unfinished(&["The pads"], &[]);
        let last = to.wire.ending(false).remove(0);
        frames.push(last[..last.len() - 12].to_owned());
        let outcome = to.outcome(Response::stream(frames)).await;
        assert_eq!(outcome, Err(failure(Error::Interrupted)), "{to:?}");
    }
}

#[tokio::test]
async fn an_error_within_a_stream_fails_it_whatever_follows() {
    for to in ALL {
        let error = vec![to.wire.error("Overloaded")];
        let frames = [to.wire.unfinished(&["The pads"], &[ORDER]), error, to.wire.ending(false)];
        let outcome = to.outcome(Response::stream(frames.concat()).in_chunks_of(100_000)).await;
        assert_eq!(outcome, Err(failure(Error::Interrupted)), "{to:?}");
    }
}

#[tokio::test]
async fn a_turn_cut_off_at_the_limit_yields_no_calls_but_is_counted() {
    for to in ALL {
        let frames = [to.wire.unfinished(&["The pads"], &[ORDER]), to.wire.ending(true)].concat();
        let expected = Failure { usage: usage(100, 0, 0, 20), ..failure(Error::CutOff) };
        assert_eq!(to.outcome(Response::stream(frames)).await, Err(expected), "{to:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_time_out_covers_the_whole_stream_and_keeps_what_had_arrived() {
    for to in ALL {
        let stalled = Response::stream(to.wire.unfinished(&["The pads"], &[]));
        let mock = Mock::start(to, [stalled.ending(Ending::Silence)]).await;
        let heard = Notify::new();
        let prompt = prompt();

        let ((), outcome) = tokio::join!(
            with_clock_held(heard.notified()),
            mock.listen(&prompt, |_| heard.notify_one())
        );

        assert_eq!(outcome, Err(failure(Error::Timeout)), "{to:?}");
    }
}

#[tokio::test]
async fn a_status_says_whether_to_try_again_and_is_never_billed() {
    for to in ALL {
        for (status, is_transient) in [(400, false), (401, false), (429, true), (503, true)] {
            let error = to.error(Response::status(status, json!({ "error": "No." }))).await;
            assert_eq!(error, Error::Status(status), "{to:?}");
            assert_eq!((error.is_transient(), error.may_be_billed()), (is_transient, false));
        }
    }
}

#[tokio::test]
async fn a_prompt_that_does_not_fit_is_named_as_such_and_not_tried_again() {
    let exceeded = json!({ "code": "context_length_exceeded" });
    for (to, error) in [
        (OLLAMA, json!("the input length exceeds the context length")),
        (GPT_4, exceeded.clone()),
        (CLAUDE, json!({ "message": "prompt is too long: 200251 tokens > 200000 maximum" })),
        (COMPATIBLE, json!({ "type": "exceed_context_size_error" })),
    ] {
        let error = to.error(Response::status(400, json!({ "error": error }))).await;
        assert_eq!(error, Error::TooLong, "{to:?}");
    }
    let event = wire::event(json!({ "type": "error", "error": exceeded }));
    assert_eq!(GPT_5.error(Response::stream(vec![event])).await, Error::TooLong);
}

#[tokio::test]
async fn a_refused_connection_is_unreachable_and_not_billed() {
    // Bound, so that nothing else can take the port, but not listening.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    for to in ALL {
        let mut endpoint = endpoint(to.provider, Some(&url));
        endpoint.timeout = Duration::from_secs(10);
        let slot = Clients::default().admit(&endpoint).await.unwrap();
        let error = slot.reply(to.model, &prompt(), |_| {}).await.unwrap_err().error;
        assert_eq!(error, Error::Unreachable, "{to:?}");
        assert!(error.is_transient() && !error.may_be_billed());
    }
}

#[tokio::test]
async fn a_page_or_a_document_with_status_200_is_not_a_reply() {
    for to in ALL {
        for body in ["<!doctype html>\n\n<p>Sign in</p>", r#"{"status":"ok"}"#] {
            let error = to.error(Response::stream(vec![body.into()])).await;
            assert_eq!(error, Error::Malformed, "{to:?} {body}");
        }
    }
}

#[tokio::test]
async fn a_reply_that_is_too_large_is_given_up() {
    let (piece, arguments) = ("a".repeat(300_000), json!({ "part": "a".repeat(1 << 20) }));
    for to in [GPT_5, CLAUDE, OLLAMA, COMPATIBLE] {
        let endless = Response::stream(to.wire.unfinished(&[piece.as_str(); 4], &[]));
        let failure = to.outcome(endless.ending(Ending::Silence)).await.unwrap_err();
        assert_eq!((failure.error, failure.streamed.len()), (Error::TooLarge, 900_000), "{to:?}");

        let frames = to.wire.turn(&[], &[("a", "stock", &arguments.to_string())]);
        assert_eq!(to.error(Response::stream(frames)).await, Error::TooLarge, "{to:?}");
    }
}

#[tokio::test]
async fn a_stream_of_frames_that_say_nothing_is_given_up() {
    let padding = wire::data(json!({ "choices": [], "padding": "a".repeat(100_000) }));
    let endless = Response::stream(vec![padding; 170]).ending(Ending::Silence);
    assert_eq!(COMPATIBLE.error(endless).await, Error::TooLarge);
}

#[test]
fn only_an_attempt_that_the_provider_took_up_may_be_billed() {
    for (error, is_transient, may_be_billed) in [
        (Error::BadUrl, false, false),
        (Error::Resting, false, false),
        (Error::NoCredit, false, false),
        (Error::NoTools, false, false),
        (Error::TooLong, false, false),
        (Error::Timeout, true, true),
        (Error::Interrupted, true, true),
        (Error::Malformed, false, true),
        (Error::CutOff, false, true),
        (Error::TooLarge, false, true),
    ] {
        assert_eq!((error.is_transient(), error.may_be_billed()), (is_transient, may_be_billed));
        assert!(error.phrase().key.starts_with("model-error-"));
    }
}
