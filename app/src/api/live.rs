//! The WebSocket server function behind every live page.

#[cfg(feature = "ssr")]
mod reader;
#[cfg(feature = "ssr")]
pub(super) mod relay;
#[cfg(feature = "ssr")]
mod socket;

use std::time::Duration;

use domain::{Entry, ReportId, Speech, VisitEvent, VisitId, tracking::Update};
#[cfg(not(feature = "ssr"))]
use leptos::server_fn::Websocket;
use leptos::{
    prelude::*,
    server_fn::{BoxedStream, codec::JsonEncoding},
};
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use self::socket::Websocket;
use super::{Failure, Seat};

/// Shorter than the minute after which proxies commonly close a quiet connection.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(25);

/// The one message that a page sends. `after` is the last event that it has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Watch {
    Visit { seat: Seat, id: VisitId, after: i64 },
    Track { token: String, after: i64 },
    Chat { token: String },
    Report { id: ReportId },
    Board,
}

/// Any but a heartbeat or speech also means that the page's state may have changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pulse {
    Visit(Vec<Entry<VisitEvent>>),
    Track(Vec<Entry<Update>>),
    Chat,
    Report,
    Board,
    /// What models are saying on a visit just now. For staff only.
    Speech(Vec<Speech>),
    Heartbeat,
}

#[server(endpoint = "live", protocol = Websocket<JsonEncoding, JsonEncoding>)]
pub async fn live(
    input: BoxedStream<Watch, Failure>,
) -> Result<BoxedStream<Pulse, Failure>, Failure> {
    use futures::{SinkExt, channel::mpsc};

    use super::context::{Use, count, services, session};

    count(Use::Read)?;

    let reader = reader::Reader { services: services()?, session: session()? };
    // The socket opens only once this function returns, so the listening is left to a task.
    let (mut page, pulses) = mpsc::channel(1);
    super::detached::spawn(async move {
        if let Err(failure) = reader.serve(input, &mut page).await {
            let _ = page.send(Err(failure)).await;
        }
    });
    Ok(pulses.into())
}
