//! Pauses after failures, and the cap on calls at once. The clock here is tokio's paused one.

use std::time::{Duration, SystemTime};

use domain::models::Endpoint;
use futures::{FutureExt, future::join_all};
use serde_json::json;
use sixbay_llm::{Error, Slot};
use tokio::time::{Instant, advance};

use crate::support::*;

fn busy() -> Response {
    Response::status(503, json!({}))
}

/// How many milliseconds the next call is kept waiting, and its slot.
async fn admit(mock: &Mock) -> Result<(u128, Slot), Error> {
    let start = Instant::now();
    let slot = mock.clients.admit(&mock.endpoint).await;
    assert!(slot.is_ok() || start.elapsed().is_zero(), "a refusal comes at once");
    slot.map(|slot| (start.elapsed().as_millis(), slot))
}

async fn wait(mock: &Mock) -> Result<u128, Error> {
    admit(mock).await.map(|(waited, _)| waited)
}

/// Makes a call, and says how long it was first kept waiting.
async fn attempt(mock: &Mock, model: &str) -> u128 {
    let (waited, slot) = admit(mock).await.unwrap();
    let _outcome = with_clock_held(slot.reply(model, &prompt(), |_| {})).await;
    waited
}

async fn after_failing(to: Target, response: Response) -> Mock {
    let mock = Mock::start(to, [response]).await;
    attempt(&mock, to.model).await;
    mock
}

#[tokio::test(start_paused = true)]
async fn the_pause_that_a_provider_asks_for_is_waited_out() {
    let limited = || Response::status(429, json!({})).header("retry-after", "3");
    for to in ALL {
        assert_eq!(wait(&after_failing(to, limited()).await).await, Ok(3_000), "{to:?}");
    }
    let precise = limited().header("retry-after-ms", "2500");
    assert_eq!(wait(&after_failing(GPT_4, precise).await).await, Ok(2_500));
}

#[tokio::test(start_paused = true)]
async fn a_long_pause_turns_calls_away_until_little_of_it_is_left() {
    let mock = after_failing(GPT_4, busy().header("retry-after", "20")).await;
    assert_eq!(wait(&mock).await, Err(Error::Resting));
    advance(Duration::from_secs(16)).await;
    assert_eq!(wait(&mock).await, Ok(4_000));
}

#[tokio::test(start_paused = true)]
async fn a_date_is_understood_and_no_pause_is_longer_than_ten_minutes() {
    let tomorrow = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(86_400));
    for asked in [tomorrow.as_str(), "99999999999"] {
        let mock = after_failing(GPT_4, busy().header("retry-after", asked)).await;
        advance(Duration::from_secs(599)).await;
        assert_eq!(wait(&mock).await, Ok(1_000));
    }
}

#[tokio::test(start_paused = true)]
async fn a_senseless_header_is_ignored() {
    for asked in ["soon", "-3", "NaN", "inf", "Thu, 01 Jan 2015 00:00:00 GMT"] {
        let mock = after_failing(GPT_4, busy().header("retry-after", asked)).await;
        assert!((150..=200).contains(&wait(&mock).await.unwrap()), "{asked}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_pause_doubles_with_each_failure_and_a_success_starts_it_over() {
    let responses = [busy(), busy(), busy(), GPT_4.greeting(), busy(), GPT_4.greeting()];
    let mock = Mock::start(GPT_4, responses).await;
    for longest in [0, 200, 400, 800, 0, 200] {
        let waited = attempt(&mock, GPT_4.model).await;
        assert!((longest * 3 / 4..=longest).contains(&waited), "{waited} for {longest}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_doubling_stops_at_half_a_minute() {
    let mock = Mock::start(GPT_4, vec![busy(); 40]).await;
    for _ in 0..40 {
        advance(Duration::from_secs(30)).await;
        assert_eq!(attempt(&mock, GPT_4.model).await, 0);
    }
    assert_eq!(wait(&mock).await, Err(Error::Resting));
}

#[tokio::test(start_paused = true)]
async fn calls_that_fail_together_count_as_one_failure() {
    let (mock, prompt) = (Mock::start(GPT_4, vec![busy(); 4]).await, prompt());
    let outcomes = with_clock_held(join_all([(); 4].map(|()| mock.ask(&prompt)))).await;
    assert!(outcomes.iter().all(Result::is_err));
    assert!((150..=200).contains(&wait(&mock).await.unwrap()));
}

#[tokio::test(start_paused = true)]
async fn a_failure_that_is_not_transient_brings_no_pause() {
    let refused = Response::status(401, json!({})).header("retry-after", "60");
    assert_eq!(wait(&after_failing(GPT_4, refused).await).await, Ok(0));
}

#[tokio::test(start_paused = true)]
async fn a_pause_holds_for_one_endpoint_until_it_is_forgiven() {
    let mock = after_failing(GPT_4, busy().header("retry-after", "60")).await;
    // More than are kept, so that idle ones are dropped along the way.
    for most_at_once in 5..300 {
        assert!(
            mock.clients.admit(&Endpoint { most_at_once, ..mock.endpoint.clone() }).await.is_ok()
        );
    }
    assert_eq!(wait(&mock).await, Err(Error::Resting));
    mock.clients.forgive(&mock.endpoint);
    assert_eq!(wait(&mock).await, Ok(0));
}

#[tokio::test(start_paused = true)]
async fn a_call_past_the_cap_waits_for_a_place_but_no_longer_than_the_time_out() {
    let mock = Mock::start(GPT_4, [GPT_4.greeting()]).await;
    let admit = || mock.clients.admit(&mock.endpoint);
    let mut slots = join_all([(); 4].map(|()| admit())).await;

    let start = Instant::now();
    assert_eq!(admit().await.err(), Some(Error::Resting));
    assert_eq!(start.elapsed(), mock.endpoint.timeout);

    let mut fifth = Box::pin(admit());
    assert!((&mut fifth).now_or_never().is_none());
    let slot = slots.pop().unwrap().unwrap();
    with_clock_held(slot.reply(GPT_4.model, &prompt(), |_| {})).await.unwrap();
    assert!(fifth.await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_call_that_was_queued_heeds_a_pause_that_began_meanwhile() {
    let mut mock = Mock::start(GPT_4, [busy().header("retry-after", "60")]).await;
    mock.endpoint.most_at_once = 1;
    let prompt = prompt();
    let both = async { tokio::join!(mock.ask(&prompt), mock.clients.admit(&mock.endpoint)) };
    let (first, second) = with_clock_held(both).await;
    assert_eq!(
        (first.unwrap_err().error, second.err()),
        (Error::Status(503), Some(Error::Resting))
    );
}
