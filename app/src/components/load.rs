//! Loading and failure, handled once.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    api::{Failure, Outcome},
    words::say,
};

/// Shows a resource's value, or why there is none.
///
/// Make the resource at the top of the page, never inside another's `show`: the server runs that
/// twice, and the browser would then match resources to the wrong values.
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
                Ok(value) => super::afresh(untrack(|| show(value))),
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
