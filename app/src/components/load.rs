//! Loading and failure, handled once.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    api::{Failure, Outcome},
    words::say,
};

/// Loads a value for each `key`, on the server first, and shows it.
pub(crate) fn load<Key, T, Fetch, View>(
    key: impl Fn() -> Key + Send + Sync + 'static,
    fetch: impl Fn(Key) -> Fetch + Send + Sync + 'static,
    show: impl Fn(T) -> View + Clone + Send + Sync + 'static,
) -> AnyView
where
    Key: Clone + PartialEq + Send + Sync + 'static,
    T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static,
    Fetch: Future<Output = Outcome<T>> + Send + 'static,
    View: IntoView + 'static,
{
    loaded(Resource::new(key, fetch), show)
}

pub(crate) fn loaded<T, View>(
    resource: Resource<Outcome<T>>,
    show: impl Fn(T) -> View + Clone + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let content = move || {
        let show = show.clone();
        Suspend::new(async move {
            match resource.await {
                Ok(value) => untrack(|| show(value)).into_any(),
                Err(failure) => failed(failure, move || resource.refetch()),
            }
        })
    };
    view! { <Transition fallback=|| view! { <p class="empty" role="status">{t!("loading")}</p> }>{content}</Transition> }.into_any()
}

fn failed(Failure(problem): Failure, retry: impl Fn() + Send + 'static) -> AnyView {
    let remedy = match problem {
        domain::Problem::Unavailable => {
            view! { <button on:click=move |_| retry()>{t!("try-again")}</button> }.into_any()
        }
        domain::Problem::SignedOut => {
            view! { <leptos_router::components::Redirect path="/" /> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <div class="empty" role="alert">
            <p>{say(&problem.message())}</p>
            {remedy}
        </div>
    }
    .into_any()
}
