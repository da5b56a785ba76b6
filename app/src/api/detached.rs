//! Work that outlives its request.

use leptos::{prelude::Owner, reactive::computed::ScopedFuture};

/// Runs `work` in a task that belongs to no request.
///
/// Leptos leaves a request's context behind on its thread. A bare task would find it there, and a
/// [`Failure`](super::Failure) in that task would set the status of somebody else's response.
pub(super) fn spawn(work: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(ScopedFuture { owner: Owner::default(), observer: None, fut: work });
}

#[cfg(test)]
mod tests {
    use domain::Problem;
    use futures::channel::oneshot;
    use leptos::prelude::provide_context;
    use leptos_axum::ResponseOptions;

    use super::*;
    use crate::api::Failure;

    #[tokio::test]
    async fn a_failure_leaves_the_response_that_its_thread_was_working_on_alone() {
        let (request, response) = (Owner::new(), ResponseOptions::default());
        request.set();
        provide_context(response.clone());
        let status = || response.0.read().unwrap().status.map(u16::from);

        let (done, failure) = oneshot::channel();
        spawn(async { done.send(Failure::from(Problem::NotFound)).unwrap() });
        assert_eq!((failure.await, status()), (Ok(Failure(Problem::NotFound)), None));

        tokio::spawn(async { Failure::from(Problem::NotFound) }).await.unwrap();
        assert_eq!(status(), Some(404), "a bare task no longer needs this module");
    }
}
