//! Fifty visits at once share one runtime and one model, and nothing else.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use futures::future::join_all;
use llm::mock::Server;
use store::testing::TestDb;
use tokio::{sync::watch, time::sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    guests::Guest,
    sensible,
    wiretap::{self, Wiretap},
    yard::{MOST_MOVES, Yard, whose_move},
};

const VISITS: u32 = 50;
/// The model answers nothing until it holds this many requests, so they must overlap.
const AT_ONCE: usize = 20;

#[tokio::test(flavor = "multi_thread")]
async fn with_fifty_visits_at_once_no_request_holds_another_visits_marker() {
    let tap = Arc::new(Mutex::new(Wiretap::default()));
    let (shared, arrived) = (tap.clone(), watch::Sender::new(0));
    let server = Server::start(move |asked| {
        let answer = shared.lock().unwrap().pass(&asked, sensible(&asked));
        arrived.send_modify(|count| *count += 1);
        let mut arrived = arrived.subscribe();
        async move {
            arrived.wait_for(|count| *count >= AT_ONCE).await.unwrap();
            answer
        }
    })
    .await;
    let (db, mut model) = (TestDb::new().await, server.model("sensible"));
    model.endpoint.timeout = Duration::from_secs(120);
    let yard = Yard::open(&db, simulator::sample_settings("UTC"), model, 1).await.unwrap();
    let mut guests = Vec::new();
    for number in 0..VISITS {
        guests.push(Guest::arrive(&yard, number, "").await.unwrap());
    }

    let stop = CancellationToken::new();
    let worker = tokio::spawn(yard.runtime.clone().work(stop.clone()));
    see_through(&yard, &guests).await;
    stop.cancel();
    worker.await.unwrap();

    let mut conn = db.read().await.unwrap();
    let mut owners = wiretap::owners(&mut conn).await.unwrap();
    let failed = conn.query("SELECT COUNT(error) FROM model_calls").one::<(i64,)>().await.unwrap();
    assert_eq!(failed, (0,), "no request gave up waiting for the others");

    let tap = tap.lock().unwrap();
    let (requests, leaks) = tap.leaks(&owners, &guests);
    assert_eq!(leaks, []);
    assert_eq!(requests.markers_seen, guests.len());
    assert!(requests.traced * 10 >= requests.sent * 8, "{requests:?}");

    // Had all those requests been the first visit's, the other markers would have been noticed.
    owners.values_mut().for_each(|visit| *visit = guests[0].visit);
    assert!(tap.leaks(&owners, &guests).1.len() >= guests.len() - 1);
}

/// People move as soon as they can, while agents are still at work.
async fn see_through(yard: &Yard, guests: &[Guest]) {
    /// Rounds in which nobody had anything to do, after which a visit is taken to be stuck.
    const PATIENCE: u32 = 600;
    let (mut open, mut idle): (Vec<&Guest>, _) = (guests.iter().collect(), 0);
    while !open.is_empty() {
        let turn = async |guest: &Guest| {
            let view = yard.view(guest.visit).await.unwrap();
            assert!(view.visit.human_inputs < MOST_MOVES);
            if let Some(party) = whose_move(&view) {
                guest.play(yard, &view, party).await.unwrap();
            }
            (view.visit.ending.is_none(), whose_move(&view).is_some())
        };
        let (goes_on, moved): (Vec<bool>, Vec<bool>) =
            join_all(open.iter().map(|guest| turn(guest))).await.into_iter().unzip();
        open = open.into_iter().zip(goes_on).filter_map(|(it, on)| on.then_some(it)).collect();
        idle = if moved.contains(&true) { 0 } else { idle + 1 };
        assert!(idle < PATIENCE, "{} visits wait for nobody", open.len());
        sleep(Duration::from_millis(200)).await;
    }
}
