//! Server functions. Each finds out who is asking, and hands the rest to `workshop`.
//!
//! A new one needs a line in `server/tests/app/permissions.rs`, which says who may call it.

/// Runs a workshop operation in a transaction of its own.
#[cfg(feature = "ssr")]
macro_rules! commit {
    ($operation:path, $($argument:expr),*) => {{
        let mut tx = $crate::api::context::services()?.store.begin().await?;
        let value = $operation(&mut tx, $($argument),*).await?;
        tx.commit().await?;
        value
    }};
}

pub(crate) mod accounts;
pub(crate) mod billing;
pub(crate) mod chat;
pub(crate) mod connections;
#[cfg(feature = "ssr")]
pub(crate) mod context;
pub(crate) mod customer;
pub(crate) mod demo;
pub(crate) mod desk;
#[cfg(feature = "ssr")]
mod detached;
pub(crate) mod diagnosis;
pub(crate) mod dispatch;
pub(crate) mod estimates;
pub(crate) mod figures;
pub(crate) mod floor;
pub(crate) mod library;
pub(crate) mod live;
pub(crate) mod models;
pub(crate) mod photos;
#[cfg(feature = "ssr")]
mod rates;
pub(crate) mod records;
pub(crate) mod reports;
pub(crate) mod settings;
#[cfg(feature = "ssr")]
mod shared;
pub(crate) mod shop;
pub(crate) mod stock;
pub(crate) mod trace;
pub(crate) mod transfer;
#[cfg(feature = "ssr")]
mod upload;
pub(crate) mod visits;

use domain::{Problem, StaffId};
use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use serde::{Deserialize, Serialize};

/// Whom a call acts as: the session's user, or else one of the demo's staff. That is how the guided
/// visit has several people in one tab, and a server without the demo refuses it.
pub(crate) type Seat = Option<StaffId>;

pub(crate) type Outcome<T> = Result<T, Failure>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure(pub(crate) Problem);

/// On the server, this also sets the response's status: see `context`.
#[cfg(not(feature = "ssr"))]
impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Failure(problem)
    }
}

impl FromServerFnError for Failure {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Failure(Problem::Unavailable)
    }
}
