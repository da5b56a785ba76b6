use leptos::{ev, html, prelude::*};

/// The staff header's way to anything. The `/` key goes to it.
#[component]
pub fn SearchBox() -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let listener = window_event_listener(ev::keydown, move |event| {
            // Autofill sends key events that have no key.
            let is_slash = key_of(&event).as_deref() == Some("/");
            if is_slash
                && !(event.ctrl_key() || event.meta_key() || event.alt_key() || is_typing())
                && let Some(input) = input.try_get_untracked().flatten()
            {
                event.prevent_default();
                let _ = input.focus();
            }
        });
        on_cleanup(move || listener.remove());
    });
    view! {
        <form class="search-box" role="search" method="get" action="/search">
            <input node_ref=input type="search" name="q" aria-label=t!("search-title") aria-keyshortcuts="/"
                placeholder=t!("search-placeholder") autocomplete="off" />
        </form>
    }
    .into_any()
}

fn key_of(event: &ev::KeyboardEvent) -> Option<String> {
    web_sys::js_sys::Reflect::get(event, &"key".into()).ok()?.as_string()
}

fn is_typing() -> bool {
    document().active_element().is_some_and(|focused| {
        focused.matches("input, textarea, select, dialog *").unwrap_or_default()
    })
}
