//! A modal dialog. The browser's own keeps focus inside it and closes it on Escape.

use domain::phrase;
use leptos::{html, prelude::*};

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
    let interrupted = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let ordering = std::sync::atomic::Ordering::Relaxed;
    Effect::new({
        let interrupted = interrupted.clone();
        move || interrupted.store(open.get() && !call.is_pending(), ordering)
    });
    on_cleanup(move || {
        if interrupted.load(ordering) {
            notice.show(phrase!("dialog-overtaken"));
        }
    });

    move || {
        open.get().then(|| {
            let dialog = NodeRef::<html::Dialog>::new();
            Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
            view! {
                <dialog node_ref=dialog aria-label=title.clone() on:close=move |_| { open.try_set(false); }>
                    <h2>{title.clone()}</h2>
                    {untrack(|| children())}
                </dialog>
            }
        })
    }
}

/// The safe choice, where focus starts. Closing the element itself gives focus back to its opener.
#[component]
pub fn Back() -> impl IntoView {
    let close = || {
        let dialog = document().query_selector("dialog[open]").ok().flatten();
        if let Some(dialog) = dialog.and_then(|dialog| {
            web_sys::wasm_bindgen::JsCast::dyn_into::<web_sys::HtmlDialogElement>(dialog).ok()
        }) {
            dialog.close();
        }
    };
    view! { <Button label=t!("not-now") click=close autofocus=true /> }
}
