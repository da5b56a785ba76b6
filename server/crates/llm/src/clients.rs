//! Who may call an endpoint, and when.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use domain::models::{Endpoint, Provider};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep_until, timeout},
};

use crate::{
    Error, Failure, Prompt, Reply,
    backoff::Backoff,
    connection::Connection,
    reply::Author,
    wire::{self, Draft, Question},
};

/// A longer pause is not waited out, or an outage would slow every task.
const PATIENCE: Duration = Duration::from_secs(5);
/// Every edit of a setting makes another endpoint. Past this many, the idle ones are dropped.
const MOST_KEPT: usize = 256;

/// One client, cap and back-off for each distinct endpoint, made on first use.
#[derive(Default)]
pub struct Clients(Mutex<HashMap<Endpoint, Arc<Client>>>);

struct Client {
    provider: Provider,
    timeout: Duration,
    connection: Connection,
    places: Arc<Semaphore>,
    backoff: Mutex<Backoff>,
}

/// A place at an endpoint, good for one attempt. Dropping it frees the place.
pub struct Slot {
    client: Arc<Client>,
    _place: OwnedSemaphorePermit,
}

impl Clients {
    /// Waits for a free place, and for the end of a short pause after a failure.
    pub async fn admit(&self, endpoint: &Endpoint) -> Result<Slot, Error> {
        let client = self.client(endpoint)?;
        client.pause(Instant::now() + PATIENCE)?;
        let place = timeout(client.timeout, client.places.clone().acquire_owned()).await;
        let place = place.ok().and_then(Result::ok).ok_or(Error::Resting)?;

        // Other calls may have failed in the meantime, and may yet lengthen the pause.
        let latest = Instant::now() + PATIENCE;
        while let Some(until) = client.pause(latest)? {
            sleep_until(until).await;
        }
        Ok(Slot { client, _place: place })
    }

    /// Ends the endpoint's pause, for a person who wants it tried now.
    pub fn forgive(&self, endpoint: &Endpoint) {
        if let Some(client) = lock(&self.0).get(endpoint) {
            lock(&client.backoff).clear();
        }
    }

    fn client(&self, endpoint: &Endpoint) -> Result<Arc<Client>, Error> {
        let mut clients = lock(&self.0);
        if let Some(client) = clients.get(endpoint) {
            return Ok(client.clone());
        }
        if clients.len() >= MOST_KEPT {
            clients.retain(|_, client| {
                Arc::strong_count(client) > 1 || lock(&client.backoff).until().is_some()
            });
        }
        let client = Arc::new(Client {
            provider: endpoint.provider,
            timeout: endpoint.timeout,
            connection: Connection::new(endpoint)?,
            places: Arc::new(Semaphore::new(endpoint.most_at_once as usize)),
            backoff: Mutex::default(),
        });
        clients.insert(endpoint.clone(), client.clone());
        Ok(client)
    }
}

impl Client {
    /// When the present pause ends, unless that is after `latest`.
    fn pause(&self, latest: Instant) -> Result<Option<Instant>, Error> {
        match lock(&self.backoff).until() {
            Some(until) if until > latest => Err(Error::Resting),
            until => Ok(until),
        }
    }
}

impl Slot {
    /// Makes one attempt at the model's next turn. `hear` gets each piece of text as it arrives.
    pub async fn reply(
        self,
        model: &str,
        prompt: &Prompt,
        mut hear: impl FnMut(&str) + Send,
    ) -> Result<Reply, Failure> {
        let client = &*self.client;
        let author = Author { provider: client.provider, model: model.trim().to_owned() };
        let question = Question::new(&client.connection, author, prompt);
        let began = lock(&client.backoff).round();

        let mut draft = Draft::new(client.provider, &mut hear);
        let outcome = timeout(client.timeout, wire::ask(&question, &mut draft)).await;
        let asked_pause = draft.asked_pause;
        let result = draft.conclude(outcome.unwrap_or(Err(Error::Timeout)), question);

        match &result {
            Ok(_) => lock(&client.backoff).clear(),
            Err(failure) if failure.error.is_transient() => {
                lock(&client.backoff).fail(began, asked_pause);
            }
            Err(_) => {}
        }
        result
    }
}

/// Nothing behind these locks can be left half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
