//! Reads every request on its way to the model, for what must not be in it.
//!
//! A request cannot be trusted to say whose it is. So each answer begins with a receipt number, and
//! the journal later shows which visit's task took that answer.

use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

use anyhow::Result;
use domain::{ScopeId, VisitId, models::Key};
use llm::mock::{Answer, Asked};
use regex::Regex;
use serde::Serialize;
use store::Conn;

use crate::guests::{Guest, MARKER, PERSONAL};

const KEY: &str = "sample-key-for-the-mock";

static WATCHED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!("(?i){MARKER}|{KEY}|{PERSONAL}")).expect("the pattern is valid")
});
static RECEIPT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("Receipt ([0-9]+)").expect("the pattern is valid"));

pub(crate) fn key() -> Option<Key> {
    Key::new(KEY)
}

#[derive(Default)]
pub(crate) struct Wiretap {
    /// What was watched for and found in each request, by its receipt.
    heard: Vec<BTreeSet<String>>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Requests {
    pub sent: usize,
    /// Those whose visit the journal shows. Any other's answer was dropped or refused.
    pub traced: usize,
    /// Visits whose marker was seen in a request of their own.
    pub markers_seen: usize,
}

/// Something in a request that is not its own visit's marker.
#[derive(Debug, PartialEq, Serialize)]
pub struct Leak {
    pub request: usize,
    pub text: String,
}

impl Wiretap {
    pub(crate) fn pass(&mut self, asked: &Asked, mut answer: Answer) -> Answer {
        if let Answer::Turn { text, .. } = &mut answer {
            let said = text.take().unwrap_or_default();
            *text = Some(format!("Receipt {}. {said}", self.heard.len()));
        }
        let found = WATCHED.find_iter(&asked.body).map(|found| found.as_str().to_lowercase());
        self.heard.push(found.collect());
        answer
    }

    pub(crate) fn leaks(
        &self,
        owners: &HashMap<usize, VisitId>,
        guests: &[Guest],
    ) -> (Requests, Vec<Leak>) {
        let markers: HashMap<VisitId, String> =
            guests.iter().map(|guest| (guest.visit, Guest::marker(guest.number))).collect();
        let (mut seen, mut leaks) = (BTreeSet::new(), Vec::new());
        for (request, found) in self.heard.iter().enumerate() {
            let own = match owners.get(&request) {
                Some(visit) => markers.get(visit).inspect(|own| seen.extend(found.get(*own))),
                // Whoever's it was, it may hold only one.
                None => markers.values().find(|marker| found.contains(*marker)),
            };
            let foreign = found.iter().filter(|text| Some(*text) != own);
            leaks.extend(foreign.map(|text| Leak { request, text: text.clone() }));
        }
        (Requests { sent: self.heard.len(), traced: owners.len(), markers_seen: seen.len() }, leaks)
    }
}

/// The visit whose task took each receipt.
pub(crate) async fn owners(conn: &mut Conn) -> Result<HashMap<usize, VisitId>> {
    let query = conn.query(
        "SELECT t.scope, SUBSTR(p.body, 1, 2000) FROM step_payloads p
         JOIN steps s ON s.task = p.task AND s.seq = p.seq JOIN tasks t ON t.id = p.task
         WHERE s.decider = 'model'",
    );
    let steps: Vec<(ScopeId, String)> = query.all().await?;
    let owner = |(scope, step): &(ScopeId, String)| {
        Some((RECEIPT.captures(step)?[1].parse().ok()?, VisitId::from(*scope)))
    };
    Ok(steps.iter().filter_map(owner).collect())
}
