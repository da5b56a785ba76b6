//! Sixbay's side: a visit under the real worker, timed while no person is being waited for.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use domain::{ScopeId, TaskId};
use runtime::solo::{self, PastTask};
use uuid::Uuid;

use crate::yard::{MOST_MOVES, Yard, whose_move};

const POLL: Duration = Duration::from_millis(3);

/// What the crew did on one visit.
pub(super) struct Played {
    pub(super) scope: ScopeId,
    pub(super) worked: Duration,
    pub(super) tasks: Vec<PastTask>,
    /// For each step, how many moves people had made before it.
    pub(super) spells: HashMap<(TaskId, i64), usize>,
    /// Each task's messages. Their ids rise with time, from its order to its report.
    messages: HashMap<TaskId, Vec<Uuid>>,
}

impl Played {
    pub(super) fn ended_before(&self, earlier: TaskId, later: TaskId) -> bool {
        match (&self.messages[&earlier][..], &self.messages[&later][..]) {
            ([_, .., report], [order, ..]) => report < order,
            _ => false,
        }
    }
}

/// A worker must be running. People move one at a time, each once the agents have come to rest.
pub(super) async fn play(yard: &Yard, number: u32) -> Result<Played> {
    let visit = yard.people.random_arrival(number).await?;
    let (scope, mut worked, mut spells) = (ScopeId::from(visit), Duration::ZERO, HashMap::new());
    for spell in 0..MOST_MOVES as usize {
        worked += come_to_rest(yard).await?;
        let mut conn = yard.store.read().await?;
        let query = conn.query(
            "SELECT s.task, s.seq FROM tasks t JOIN steps s ON s.task = t.id WHERE t.scope = $1",
        );
        for step in query.bind(scope).all().await? {
            spells.entry(step).or_insert(spell);
        }
        drop(conn);
        let Some(party) = whose_move(&yard.view(visit).await?) else { break };
        yard.pass_time();
        yard.people.play(visit, party).await?;
    }
    ensure!(yard.view(visit).await?.visit.ending.is_some(), "visit {number} did not end");

    let (mut conn, mut messages) = (yard.store.read().await?, HashMap::<_, Vec<_>>::new());
    let query = conn.query("SELECT task, id FROM messages WHERE trace = $1 ORDER BY id");
    for (task, id) in query.bind(scope).all().await? {
        messages.entry(task).or_default().push(id);
    }
    Ok(Played { scope, worked, tasks: solo::journal(&mut conn, scope).await?, spells, messages })
}

/// A message leaves SQLite's queue only after whatever follows from it has been queued.
async fn come_to_rest(yard: &Yard) -> Result<Duration> {
    let started = Instant::now();
    loop {
        let mut conn = yard.store.read().await?;
        let (queued,): (i64,) = conn.query("SELECT COUNT(*) FROM queue").one().await?;
        if queued == 0 {
            return Ok(started.elapsed());
        }
        drop(conn);
        tokio::time::sleep(POLL).await;
    }
}
