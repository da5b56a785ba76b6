use domain::{
    LogKind,
    office::{CustomerForm, LogFilter, Setting},
};
use sixbay_workshop::{audit_log, customers};

use crate::bench::{Bench, as_typed, member, time, why};

#[tokio::test]
async fn the_log_is_filtered_by_kind_person_and_the_shops_own_days() {
    let bench = Bench::new().await;
    let (evening, morning) = (time("2026-07-02T20:00-05:00"), time("2026-07-03T00:00-05:00"));
    bench.clock.advance_to(evening);
    bench.set(&[(Setting::LabourRate, "150")]).await.unwrap();
    bench.clock.advance_to(morning);
    let seen = bench.car("ABC 123").await.customer;
    let form = CustomerForm { name: "Robin".into(), ..as_typed(&seen) };
    act!(bench.db, customers::edit, &bench.advisor, &seen, &form).unwrap();

    let read = async |filter| act!(bench.db, audit_log::read, &bench.manager, &filter, 0);
    let times = async |filter| {
        Vec::from_iter(read(filter).await.unwrap().entries.items.iter().map(|entry| entry.at))
    };
    let days = |from: &str, until: &str| LogFilter {
        from: from.into(),
        until: until.into(),
        ..Default::default()
    };
    assert_eq!(times(days("2026-07-02", "2026-07-02")).await, [evening]);
    assert_eq!(times(days("2026-07-02", "9999-12-31")).await, [morning, evening]);
    assert_eq!(times(LogFilter { kind: Some(LogKind::Records), ..days("", "") }).await, [morning]);
    assert_eq!(
        times(LogFilter { person: Some(member(&bench.manager).id), ..days("", "") }).await,
        [evening]
    );
    assert_eq!(why(read(days("7/2/26", "")).await), "audit-not-a-date");
}
