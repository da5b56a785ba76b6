use domain::{
    DistanceUnit::{Kilometres, Miles},
    Odometer, PastRepair, Position, Problem, Term,
    office::{ReadingForm, VehicleForm},
    phrase,
};
use sixbay_workshop::{Error, vehicles};

use crate::bench::{Bench, car, time, why, work};

#[tokio::test]
async fn a_failed_check_digit_is_only_a_warning() {
    let bench = Bench::new().await;
    for (typed, stored, fails) in [
        ("WVGZZZ5NZEW000001", "WVGZZZ5NZEW000001", true),
        ("1hg cm826 33a004352", "1HGCM82633A004352", false),
        ("1M8GDM9AXKP042788", "1M8GDM9AXKP042788", false),
        ("1M8GDM9AXKP042789", "1M8GDM9AXKP042789", true),
    ] {
        let added = bench.register("Sample", "555-0100", car(stored, typed)).await.unwrap();
        let vehicle = bench.page_of(added.vehicle.id).await.car.vehicle;
        assert_eq!((vehicle.vin.as_deref(), vehicle.vin_check_fails()), (Some(stored), fails));
    }
}

#[tokio::test]
async fn a_cyrillic_letter_in_a_vin_is_named() {
    let refused =
        Bench::new().await.register("Sample", "555-0100", car("A1", "ХTA210990Y2766389")).await;
    let named = Problem::field("vin", phrase!("field-vin-letter", letter = "Х", code = "U+0425"));
    assert!(matches!(refused, Err(Error::Problem(problem)) if problem == named));
}

#[tokio::test]
async fn a_walk_in_with_no_vin_is_checked_in() {
    let bench = Bench::new().await;
    let id = bench.car("WALK 1").await.vehicle.id;
    let visit = bench.check_in(id, "It pulls to the left").await;
    let page = bench.page_of(id).await;
    assert_eq!((page.car.open_visit.unwrap().id, page.visits.items[0].id), (visit, visit));
    assert!(page.car.vehicle.vin.is_none() && !page.car.vehicle.vin_check_fails());
}

#[tokio::test]
async fn a_reading_keeps_its_unit_and_the_reminder_follows_its_correction() {
    let bench = Bench::new().await;
    let (metric, imperial) =
        (bench.car("KM 1").await.vehicle.id, bench.car("MI 1").await.vehicle.id);
    // One day in Chicago, and two in UTC.
    let mistyped = work("小保养", "2026-06-01T09:00-05:00", 301_464, Kilometres);
    let warranty = Some(Term::new(100, 20_000, Kilometres));
    let same_day = PastRepair {
        warranty,
        ..work("Water pump", "2026-06-01T20:00-05:00", 301_464, Kilometres)
    };
    let day_before = work("Wipers", "2026-05-31T20:00-05:00", 154_700, Kilometres);
    bench.record(metric, &[mistyped.clone(), same_day, day_before]).await;
    bench.record(imperial, &[work("Oil change", "2026-06-01T09:00-05:00", 40_000, Miles)]).await;

    let due = async |car| bench.page_of(car).await.car.standing.next_service.unwrap().due;
    let km = |value| Some(Odometer { value, unit: Kilometres });
    assert_eq!(due(metric).await.up_to, km(309_464));

    let typed = ReadingForm { odometer: "154754".into(), unit: Kilometres };
    act!(bench.db, vehicles::correct_odometer, &bench.advisor, metric, &mistyped, &typed).unwrap();
    let page = bench.page_of(metric).await;
    let readings: Vec<_> = page.history.items.iter().map(|line| line.odometer).collect();
    assert_eq!(readings, [km(154_754), km(154_754), km(154_700)]);
    assert_eq!(page.car.standing.under_warranty[0].cover().unwrap().up_to, km(174_754));
    assert_eq!(
        (due(metric).await.up_to, due(metric).await.until),
        (km(162_754), time("2026-11-28T09:00-05:00"))
    );
    assert_eq!(due(imperial).await.up_to, Some(Odometer { value: 45_000, unit: Miles }));

    let again =
        act!(bench.db, vehicles::correct_odometer, &bench.advisor, metric, &mistyped, &typed);
    assert_eq!(why(again), "records-outdated");
}

#[tokio::test]
async fn a_later_reading_ends_a_warranty_and_makes_a_service_overdue() {
    let bench = Bench::new().await;
    let id = bench.car("FAR 1").await.vehicle.id;
    let warranty = Some(Term::new(90, 3_000, Miles));
    bench
        .record(id, &[PastRepair { warranty, ..work("LOF", "2026-05-01T12:00Z", 10_000, Miles) }])
        .await;
    let stands = async || {
        let standing = bench.page_of(id).await.car.standing;
        (standing.under_warranty.len(), standing.next_service.unwrap().overdue)
    };
    assert_eq!(stands().await, (1, false));
    bench.record(id, &[work("Brake service", "2026-06-30T12:00Z", 15_001, Miles)]).await;
    assert_eq!(stands().await, (0, true));
}

#[tokio::test]
async fn declined_work_is_listed_once_until_it_is_done() {
    let bench = Bench::new().await;
    let id = bench.car("NO 1").await.vehicle.id;
    let line = |name, month: u8, position, declined| PastRepair {
        position,
        declined,
        ..work(name, &format!("2026-0{month}-01T12:00Z"), 1_000, Miles)
    };
    let history = [
        line("Pads", 1, Some(Position::RearLeft), true),
        line("Pads", 1, Some(Position::Front), true),
        line("pads", 2, Some(Position::Rear), false),
        line("Battery", 1, None, false),
        line("Battery", 2, None, true),
        line("Battery", 3, None, true),
    ];
    bench.record(id, &history).await;
    let declined = bench.page_of(id).await.car.standing.declined;
    assert_eq!(declined, [history[5].clone(), history[1].clone()]);
}

#[tokio::test]
async fn a_car_changes_hands_with_its_history_but_not_during_a_visit() {
    let bench = Bench::new().await;
    let Bench { db, advisor, .. } = &bench;
    let (sold, buyer) = (bench.car("OLD 1").await, bench.car("OWN 1").await.customer);
    bench.record(sold.vehicle.id, &[work("Clutch", "2026-01-01T12:00Z", 1, Miles)]).await;
    let form = |owner, plate| VehicleForm { owner, details: car(plate, "") };

    let taken = act!(db, vehicles::edit, advisor, &sold.vehicle, &form(buyer.id, "own-1"));
    assert_eq!(why(taken), "plate: field-plate-known");
    act!(db, vehicles::edit, advisor, &sold.vehicle, &form(buyer.id, "new 1")).unwrap();
    let outdated = act!(db, vehicles::edit, advisor, &sold.vehicle, &form(buyer.id, "NEW 2"));
    assert_eq!(why(outdated), "records-outdated");
    let page = bench.page_of(sold.vehicle.id).await;
    assert_eq!(
        (&page.owner, &*page.car.vehicle.plate, page.history.items.len()),
        (&buyer, "NEW 1", 1)
    );

    bench.check_in(sold.vehicle.id, "A noise").await;
    let back =
        act!(db, vehicles::edit, advisor, &page.car.vehicle, &form(sold.customer.id, "NEW 1"));
    assert_eq!(why(back), "records-owner-in-visit");
}
