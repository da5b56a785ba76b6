//! The demo shop, and simulated runs.

use std::sync::Arc;

use agents::Crew;
use domain::{Party, Preset, Station};
use sixbay_simulator::{play_history, prepare_demo, simulate};
use store::testing::TestDb;
use workshop::{Actor, board, past, shops};

#[tokio::test]
async fn the_demo_has_its_showcases_and_a_car_at_every_station_and_does_not_grow_on_restart() {
    let (db, crew) = (TestDb::new().await, Arc::new(Crew::new().unwrap()));
    for _ in 0..2 {
        let simulator = prepare_demo(&db, crew.clone(), "Asia/Shanghai", 0, |_| {}).await.unwrap();
        play_history(db.clone(), crew.clone(), simulator.shop().clone()).await.unwrap();
        let (mut conn, operator) = (db.read().await.unwrap(), Actor::Operator(simulator.shop().id));
        let cards = board::cards(&mut conn, &operator).await.unwrap();
        let mut stations: Vec<Station> = cards.iter().map(|card| card.station).collect();
        stations.sort();
        stations.dedup();
        assert_eq!((stations.len(), cards.len()), (6, 8));
        assert!(cards.iter().any(|card| card.waiting_on.contains(&Party::Parts)));
        assert_eq!(past::visits(&mut conn, &operator, false, 0).await.unwrap().items.len(), 3);
    }
}

#[tokio::test]
async fn a_seed_gives_the_same_run_twice() {
    let db = TestDb::new().await;
    let first = simulate(&db, Default::default(), 12, 7).await.unwrap();
    assert_eq!((first.handed_over + first.cancelled, first.stuck), (12, 0));
    assert_eq!(first.violations, []);
    assert_eq!(simulate(&db, Default::default(), 12, 7).await.unwrap(), first);
}

#[tokio::test]
async fn simulated_data_stays_out_of_a_real_shops_database() {
    let db = TestDb::new().await;
    let mut tx = db.begin().await.unwrap();
    shops::create(&mut tx, "A real shop", Preset::China.settings("Asia/Shanghai".into()), false)
        .await
        .unwrap();
    tx.commit().await.unwrap();
    assert!(
        simulate(&db, Default::default(), 1, 1)
            .await
            .unwrap_err()
            .to_string()
            .contains("real shop")
    );
    assert!(prepare_demo(&db, Arc::new(Crew::new().unwrap()), "UTC", 0, |_| {}).await.is_err());
}
