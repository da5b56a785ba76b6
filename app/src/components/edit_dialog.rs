//! Changing a record from a page that only shows it: a button, its dialog, and the reload afterwards.

use std::sync::Arc;

use futures::{FutureExt, TryFutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{Fields, FormDialog};
use crate::api::Outcome;

/// Loads the page's record again.
#[derive(Clone, Copy)]
pub(crate) struct Refresh(Callback<()>);

impl Refresh {
    pub(crate) fn here() -> Refresh {
        expect_context()
    }

    pub(crate) fn run(self) {
        self.0.try_run(());
    }
}

/// Makes this the resource that the page's edits load again.
pub(crate) fn editable<T>(resource: Resource<T>) -> Resource<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    provide_context(Refresh(Callback::new(move |()| resource.refetch())));
    resource
}

/// What a dialog does with its fields.
#[derive(Clone)]
pub struct Edit(Arc<dyn Fn(Fields) -> LocalBoxFuture<'static, Outcome<()>> + Send + Sync>);

impl Edit {
    /// `send` gets a copy of `seen` each time, since a refused form can be sent again.
    pub(crate) fn of<Seen, Sent>(
        seen: &Seen,
        send: impl Fn(Seen, Fields) -> Sent + Send + Sync + 'static,
    ) -> Edit
    where
        Seen: Clone + Send + Sync + 'static,
        Sent: Future<Output = Outcome<()>> + 'static,
    {
        let seen = seen.clone();
        Edit(Arc::new(move |fields| send(seen.clone(), fields).boxed_local()))
    }
}

/// `children` are the form's fields, or else what it asks to confirm.
#[component]
pub fn EditDialog(
    opener: String,
    title: String,
    edit: Edit,
    /// The opener's.
    #[prop(default = "quiet")]
    class: &'static str,
    /// What its button says, if not Save.
    #[prop(optional)]
    confirm: Option<String>,
    #[prop(optional)] danger: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let refresh = Refresh::here();
    let send = move |fields: Fields| edit.0(fields).map_ok(move |()| refresh.run());
    view! { <FormDialog label=opener title class confirm danger send>{children()}</FormDialog> }
        .into_any()
}
