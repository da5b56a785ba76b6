//! Changing a record from a page that only shows it: a button, its dialog, and the reload afterwards.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{Back, Button, Call, Dialog, Fields, Form, Submit};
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
    static DRAWN: AtomicUsize = AtomicUsize::new(0);
    let (open, call, refresh) = (RwSignal::new(false), Call::new(), Refresh::here());
    let form = move || {
        let (edit, children) = (edit.clone(), children.clone());
        let submit = move |fields: Fields| {
            call.send_then(edit.0(fields), move |()| {
                open.try_set(false);
                refresh.run();
            });
        };
        // A dialog is drawn only in the browser, so the server need not agree on its id.
        let id = format!("edit-{}", DRAWN.fetch_add(1, Relaxed));
        let label = confirm.clone().unwrap_or_else(|| t!("save"));
        view! {
            <Form id call submit>
                {children()}
                <div class="actions"><Back /><Submit label class=if danger { "danger" } else { "primary" } /></div>
            </Form>
        }
        .into_any()
    };
    view! {
        <Button class label=opener click=move || open.set(true) />
        <Dialog open call title>{form()}</Dialog>
    }
    .into_any()
}
