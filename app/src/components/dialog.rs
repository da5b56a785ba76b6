//! A modal dialog. The browser's own keeps focus inside it and closes it on Escape.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use domain::phrase;
use futures::future::LocalBoxFuture;
use leptos::{context::Provider, html, prelude::*};

use super::{Button, Call, Fields, Form, Notice, Submit, afresh};
use crate::api::Outcome;

/// `call` is the one that its buttons make.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    call: Call,
    title: String,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let notice = Notice::here();
    // Plain state, because signals may be gone by the time that the clean-up runs.
    let interrupted = Arc::new(AtomicBool::new(false));
    Effect::new({
        let interrupted = interrupted.clone();
        move || interrupted.store(open.get() && !call.is_pending(), Relaxed)
    });
    on_cleanup(move || {
        if interrupted.load(Relaxed) {
            notice.show(phrase!("dialog-overtaken"));
        }
    });

    // Drawn when first opened, and then kept, so that closing it loses nothing typed.
    let wanted = Memo::new(move |before: Option<&bool>| open.get() || before == Some(&true));
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    move || {
        wanted.get().then(|| {
            let children = children.clone();
            view! {
                <dialog class=class node_ref=dialog aria-label=title.clone() on:close=move |_| _ = open.try_set(false)>
                    <h2>{title.clone()}</h2>
                    <Provider value=Opened(open)>{untrack(|| children())}</Provider>
                </dialog>
            }
        })
    }
}

#[derive(Clone, Copy)]
struct Opened(RwSignal<bool>);

/// The safe choice, where focus starts.
#[component]
pub fn Back() -> impl IntoView {
    let Opened(open) = expect_context();
    view! { <Button label=t!("not-now") click=move || open.set(false) autofocus=true /> }
}

/// What a [`FormDialog`] does with its fields.
#[derive(Clone, Copy)]
pub(crate) struct Sending(Callback<(Fields,), LocalBoxFuture<'static, Outcome<()>>>);

impl<Read, Request> From<Read> for Sending
where
    Read: Fn(Fields) -> Request + Send + Sync + 'static,
    Request: Future<Output = Outcome<()>> + 'static,
{
    fn from(send: Read) -> Self {
        Sending(Callback::new(move |(fields,)| futures::FutureExt::boxed_local(send(fields))))
    }
}

/// A button that opens a form. Closing the form loses nothing typed, and sending it empties it.
#[component]
pub fn FormDialog(
    label: String,
    /// What it acts on, where a page has one such button for each row.
    #[prop(optional)]
    about: Option<String>,
    /// Unless given, what it is about, or else its label.
    #[prop(optional)]
    title: Option<String>,
    #[prop(optional)] danger: bool,
    /// The words on the button that sends it, which are "Save" unless given.
    #[prop(optional_no_strip, into)]
    confirm: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(into)] send: Sending,
    children: ChildrenFn,
) -> impl IntoView {
    static FORMS: AtomicUsize = AtomicUsize::new(0);
    let (call, open) = (Call::new(), RwSignal::new(false));
    // Until something is typed, each opening shows the record as it then stands.
    let (typed, drawings) = (StoredValue::new(false), RwSignal::new(0));
    let show = move || {
        if !typed.get_value() {
            drawings.update(|count| *count += 1);
        }
        open.set(true);
    };
    let submit = move |fields: Fields| {
        call.send_then(send.0.run((fields,)), move |()| {
            typed.try_set_value(false);
            open.try_set(false);
        });
    };
    let confirm = confirm.unwrap_or_else(|| t!("save"));
    let form = move || {
        drawings.track();
        let (children, confirm) = (children.clone(), confirm.clone());
        untrack(|| {
            afresh(view! {
                <Form id=format!("form-{}", FORMS.fetch_add(1, Relaxed)) call submit on:input=move |_| typed.set_value(true)>
                    {children()}
                    <div class="actions"><Back /><Submit label=confirm class=if danger { "danger" } else { "primary" } /></div>
                </Form>
            })
        })
    };
    let title = title.or(about.clone()).unwrap_or_else(|| label.clone());
    let button = match about {
        Some(about) => view! { <Button label class about click=show /> }.into_any(),
        None => view! { <Button label class click=show /> }.into_any(),
    };
    view! { {button} <Dialog open call title>{form.clone()}</Dialog> }
}
