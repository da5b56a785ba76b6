//! Taking messages from the queue, and seeing each one through.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use store::{Lease, Message};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::{Host, Runtime};

/// How long a dead worker's message waits before another takes it.
const LEASE: Duration = Duration::from_secs(15);
/// Commits wake the worker. This is for leases that run out, and nudges that are lost.
const POLL: Duration = Duration::from_secs(2);
/// A task that waits for a model holds no connection, so a slow provider need not hold up the rest.
const MOST_AT_ONCE: usize = 128;
const MOST_ATTEMPTS: i32 = 6;

impl<H: Host> Runtime<H> {
    /// Works the queue until told to stop, and then finishes what it has begun.
    pub async fn work(self: Arc<Self>, stop: CancellationToken) {
        let mut pushed = self.store.subscribe_to_queue();
        let mut running = JoinSet::new();
        while !stop.is_cancelled() {
            while running.try_join_next().is_some() {}
            if running.len() >= MOST_AT_ONCE {
                running.join_next().await;
            }
            match self.store.take(LEASE).await {
                Ok(Some(lease)) => {
                    let runtime = self.clone();
                    running.spawn(async move {
                        if let Err(error) = runtime.handle(lease).await {
                            tracing::error!("a step failed and will be tried again: {error:#}");
                        }
                    });
                    continue;
                }
                Ok(None) => {}
                Err(error) => tracing::error!(%error, "cannot read the queue"),
            }
            stop.run_until_cancelled(tokio::time::timeout(POLL, pushed.changed())).await;
        }
        while running.join_next().await.is_some() {}
    }

    /// Handles one message, if one is due. One at a time, a simulation runs the same way every time.
    pub async fn work_one(&self) -> Result<bool> {
        match self.store.take(LEASE).await? {
            Some(lease) => self.handle(lease).await.map(|()| true),
            None => Ok(false),
        }
    }

    /// Works until every task has ended or waits for a person.
    pub async fn settle(&self) -> Result<()> {
        while self.work_one().await? {}
        Ok(())
    }

    async fn handle(&self, lease: Lease) -> Result<()> {
        let renewal = tokio_util::task::AbortOnDropHandle::new(tokio::spawn(renew(
            self.store.clone(),
            lease,
        )));
        let result = self.deliver(&lease).await;
        drop(renewal);
        match result {
            Ok(()) => Ok(self.store.finish(lease).await?),
            Err(error) => {
                let back_off = Duration::from_secs(1 << lease.attempt.clamp(0, 8));
                self.store.extend(&lease, back_off).await?;
                Err(error)
            }
        }
    }

    async fn deliver(&self, lease: &Lease) -> Result<()> {
        let exhausted = lease.attempt > MOST_ATTEMPTS;
        match lease.message {
            Message::Drive(task) if exhausted => self.fail(task).await,
            Message::Drive(task) => self.drive(task).await,
            Message::Reconcile(scope) => {
                let mut tx = self.store.begin().await?;
                if exhausted {
                    self.host.give_up(&mut tx, scope).await?;
                } else {
                    self.host.reconcile(&mut tx, scope).await?;
                }
                Ok(tx.commit().await?)
            }
        }
    }
}

async fn renew(store: store::Store, lease: Lease) {
    loop {
        tokio::time::sleep(LEASE / 3).await;
        if let Err(error) = store.extend(&lease, LEASE).await {
            tracing::warn!(%error, "cannot renew a lease");
        }
    }
}
