//! How long an endpoint is left alone after it fails.

use std::time::{Duration, SystemTime};

use reqwest::header::{HeaderMap, RETRY_AFTER};
use tokio::time::Instant;

const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A mistaken header must not take a provider out for the day.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(crate) struct Backoff {
    until: Option<Instant>,
    failures_in_a_row: u32,
    round: Round,
}

/// Calls that began in the same round fail for the same reason, and count as one failure.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Round(u64);

impl Backoff {
    pub(crate) fn round(&self) -> Round {
        self.round
    }

    /// When the pause ends, if there is one.
    pub(crate) fn until(&self) -> Option<Instant> {
        self.until.filter(|until| *until > Instant::now())
    }

    pub(crate) fn fail(&mut self, began: Round, asked: Option<Duration>) {
        let is_news = began == self.round;
        if is_news {
            self.round.0 += 1;
            self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
        }
        let pause = asked.or_else(|| is_news.then(|| self.doubled_pause()));
        self.until = self.until.max(pause.map(|pause| Instant::now() + pause));
    }

    pub(crate) fn clear(&mut self) {
        *self = Backoff { round: self.round, ..Backoff::default() };
    }

    fn doubled_pause(&self) -> Duration {
        let doubled = FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(self.failures_in_a_row - 1));
        doubled.min(LONGEST_PAUSE).mul_f64(rand::random_range(0.75..=1.0))
    }
}

/// The pause that a response's headers ask for.
pub(crate) fn asked_pause(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let number = |name: &str| Duration::try_from_secs_f64(header(name)?.parse().ok()?).ok();
    let date = || {
        let date = httpdate::parse_http_date(header(RETRY_AFTER.as_str())?).ok()?;
        date.duration_since(SystemTime::now()).ok()
    };
    let millis = number("retry-after-ms").map(|thousandfold| thousandfold / 1000);
    let pause = millis.or_else(|| number(RETRY_AFTER.as_str())).or_else(date)?;
    Some(pause.min(LONGEST_ASKED_PAUSE))
}
