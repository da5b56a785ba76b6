//! Asking the server as someone types.

use leptos::{prelude::*, task::spawn_local};

use crate::{api::Outcome, words::say};

/// The answer to the latest of a run of questions, whose answers can arrive out of order.
pub(crate) struct Latest<T> {
    asked: StoredValue<u32>,
    pub(crate) answer: RwSignal<Option<Outcome<T>>>,
}

impl<T> Clone for Latest<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Latest<T> {}

impl<T: Send + Sync + 'static> Latest<T> {
    pub(crate) fn new() -> Self {
        Latest { asked: StoredValue::new(0), answer: RwSignal::new(None) }
    }

    pub(crate) fn ask(self, question: impl Future<Output = Outcome<T>> + 'static) {
        let turn = self.next_turn();
        spawn_local(async move {
            let answer = question.await;
            if self.asked.try_get_value() == turn {
                self.answer.try_set(Some(answer));
            }
        });
    }

    pub(crate) fn clear(self) {
        self.next_turn();
        self.answer.try_set(None);
    }

    fn next_turn(self) -> Option<u32> {
        self.asked.try_update_value(|asked| *asked += 1);
        self.asked.try_get_value()
    }
}

impl<T: Clone + Send + Sync + 'static> Latest<Vec<T>> {
    /// For a search box's input event.
    pub(crate) fn search<Found>(self, event: &leptos::ev::Event, find: impl FnOnce(String) -> Found)
    where
        Found: Future<Output = Outcome<Vec<T>>> + 'static,
    {
        match event_target_value(event) {
            text if text.trim().is_empty() => self.clear(),
            text => self.ask(find(text)),
        }
    }

    /// The results as a list, each drawn by `item`.
    pub(crate) fn list(
        self,
        none: String,
        item: impl Fn(T) -> AnyView + Send + 'static,
    ) -> AnyView {
        let results = move || {
            self.answer.get().map(|found| match found {
                Ok(found) if found.is_empty() => {
                    view! { <p class="muted">{none.clone()}</p> }.into_any()
                }
                Ok(found) => {
                    let items = found.into_iter().map(|it| view! { <li>{item(it)}</li> });
                    super::afresh(view! { <ul class="results">{items.collect_view()}</ul> })
                }
                Err(failure) => {
                    view! { <p class="mistake">{say(&failure.0.message())}</p> }.into_any()
                }
            })
        };
        view! { <div aria-live="polite">{results}</div> }.into_any()
    }
}
