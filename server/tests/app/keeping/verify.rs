//! `sixbay verify` finds each kind of damage.

use serde_json::json;
use store::{
    backup::{back_up, restore},
    testing::{Blank, TestDb},
};

use super::{Day, run, violations};

const DAMAGE: [(&str, &str); 9] = [
    ("gap_in_events", "DELETE FROM events WHERE seq = 2"),
    ("gap_in_events", "UPDATE streams SET last_seq = last_seq + 1"),
    ("gap_in_numbers", "UPDATE counters SET value = value + 1 WHERE name = 'invoice'"),
    (
        "gap_in_steps",
        "INSERT INTO steps (task, seq, shop, at, micros) SELECT task, 99, shop, at, 0 FROM steps WHERE seq = 0",
    ),
    (
        "missing_file",
        "INSERT INTO photos (id, shop, by_staff, at) SELECT id, shop, id, 0 FROM staff",
    ),
    (
        "orders_differ_from_jobs",
        "INSERT INTO orders (id, shop, number, name, quantity, received, arrives_at, visit, closed)
         SELECT id, shop, 'P1', '{}', 1000, 0, 0, id, FALSE FROM visits",
    ),
    (
        "paid_more_than_invoiced",
        "INSERT INTO payments SELECT shop, visit, seq + 1, payer, amount, payment FROM payments",
    ),
    ("reservations_differ_from_jobs", "UPDATE parts SET reserved = on_hand"),
    ("stranded_task", "UPDATE tasks SET status = 'running' WHERE status = 'waiting'"),
];

#[tokio::test]
async fn each_kind_of_damage_is_found() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    Day::in_shop_of(&db, 0).await.until_noon().await;
    assert_eq!(violations(&db.location).await, json!([]));
    let backup = folder.path().join("sound");
    back_up(&db.location, None, &backup).await.unwrap();

    for (kind, damage) in DAMAGE {
        let blank = Blank::new().await;
        restore(&backup, &blank.location).await.unwrap();
        let copy = blank.open().await;
        let mut tx = copy.begin().await.unwrap();
        tx.query(damage).execute().await.unwrap();
        tx.commit().await.unwrap();
        let found = violations(&copy.location).await;
        let kinds = Vec::from_iter(found.as_array().unwrap().iter().map(|it| &it["kind"]));
        assert!(!kinds.is_empty() && kinds.iter().all(|found| *found == kind), "{kind}: {found}");
    }
}

#[tokio::test]
async fn a_visit_whose_message_was_lost_is_stranded() {
    let db = TestDb::new().await;
    let forgetful = Day::in_shop_of(&db.with_own_queue(), 0).await;
    let visit = forgetful.people.random_arrival(0).await.unwrap();
    assert_eq!(
        violations(&db.location).await,
        json!([{ "kind": "stranded_visit", "visit": visit }])
    );
}

#[tokio::test]
async fn a_mistyped_folder_is_neither_called_sound_nor_created() {
    let blank = Blank::new().await;
    for (command, args) in [
        ("verify", &["--json"][..]),
        ("user", &["list"]),
        ("customer", &["find", "sample"]),
        ("export", &["parts"]),
        ("trace", &["1"]),
    ] {
        let said = run(command, &blank.location, args).await.unwrap_err();
        assert!(said.contains("holds none of Sixbay's data"), "{command}: {said}");
    }
    assert!(!blank.location.exists().await.unwrap());
}

#[tokio::test]
async fn a_folder_that_is_typed_wins_over_a_database_in_the_environment() {
    let db = Blank::folder().open().await;
    let mut verify = crate::server::sixbay("verify", &db.location);
    let output =
        verify.env("SIXBAY_DATABASE_URL", "postgres://@/?port=none").output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[tokio::test]
async fn an_older_database_is_checked_without_being_migrated() {
    let blank = Blank::folder();
    blank.migrate_up_to(7).await;
    assert_eq!(violations(&blank.location).await, json!([]));
    assert!(blank.location.is_outdated().await.unwrap());
}
