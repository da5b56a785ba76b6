//! A message that outlives whatever it was about.

use domain::Phrase;
use leptos::prelude::*;

use crate::words::say;

#[derive(Clone, Copy)]
pub(crate) struct Notice(RwSignal<Option<Phrase>>);

impl Notice {
    pub(crate) fn here() -> Notice {
        expect_context()
    }

    pub(crate) fn show(self, message: Phrase) {
        self.0.try_set(Some(message));
    }
}

#[component]
pub fn Notices(children: Children) -> impl IntoView {
    let notice = RwSignal::new(None);
    provide_context(Notice(notice));
    let shown = move |message: Phrase| {
        view! {
            <div class="notice">
                <p>{say(&message)}</p>
                <button on:click=move |_| notice.set(None)>{t!("dismiss")}</button>
            </div>
        }
    };
    view! {
        {children()}
        <div role="status">{move || notice.get().map(shown)}</div>
    }
}
