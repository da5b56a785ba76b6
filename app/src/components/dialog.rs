//! A modal dialog. The browser's own keeps focus inside it and closes it on Escape.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use domain::phrase;
use leptos::{context::Provider, html, prelude::*};

use super::{Button, Call, Notice};

/// `call` is the one that its buttons make.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    call: Call,
    title: String,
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
                <dialog node_ref=dialog aria-label=title.clone() on:close=move |_| _ = open.try_set(false)>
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
