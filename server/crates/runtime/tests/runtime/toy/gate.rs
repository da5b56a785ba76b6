//! Places where a test can hold work still, and so put events in the order that it wants.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::sync::watch;

#[derive(Default)]
pub(crate) struct Gates(Mutex<HashMap<String, Arc<Gate>>>);

impl Gates {
    pub(crate) fn named(&self, name: &str) -> Arc<Gate> {
        self.0.lock().unwrap().entry(name.to_owned()).or_default().clone()
    }
}

/// Open until it is shut.
#[derive(Default)]
pub(crate) struct Gate {
    is_shut: watch::Sender<bool>,
    arrivals: watch::Sender<usize>,
}

impl Gate {
    /// Counts arrivals afresh.
    pub(crate) fn shut(&self) {
        self.arrivals.send_replace(0);
        self.is_shut.send_replace(true);
    }

    pub(crate) fn open(&self) {
        self.is_shut.send_replace(false);
    }

    pub(crate) async fn pass(&self) {
        self.arrivals.send_modify(|count| *count += 1);
        self.is_shut.subscribe().wait_for(|is_shut| !is_shut).await.unwrap();
    }

    pub(crate) fn arrivals(&self) -> usize {
        *self.arrivals.borrow()
    }

    pub(crate) async fn reached_by(&self, count: usize) {
        let mut arrivals = self.arrivals.subscribe();
        let enough = arrivals.wait_for(|arrived| *arrived >= count);
        // Only so that a broken test fails, where it would hang.
        tokio::time::timeout(Duration::from_secs(120), enough).await.unwrap().unwrap();
    }
}
