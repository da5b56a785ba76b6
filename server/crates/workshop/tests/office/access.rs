//! What each role, another shop and a demo's visitor are kept from.

use domain::{
    DistanceUnit::Miles,
    Preset, Role,
    office::{LogFilter, ReadingForm, Setting, VehicleForm},
};
use sixbay_workshop::{
    Actor, audit_log, bays, customers, price_list, search, settings, shops,
    staff::{self, NewAccount, NewPassword, PasswordChange},
    vehicles,
};

use crate::{
    bench::{Bench, as_typed, car, job, section, why, work},
    price_list::brake_pads,
    staff::{account, in_role},
};

/// Why each change to the shop's bays, staff and prices fails for this actor.
async fn managing(bench: &Bench, actor: &Actor) -> [String; 8] {
    let (db, operator) = (&bench.db, Actor::Operator(bench.manager.shop()));
    act!(db, bays::add, &operator, "1", &[]).unwrap();
    let bay = act!(db, bays::list, &operator).unwrap().remove(0);
    let (pads, employee) = (brake_pads(bench).await, bench.employee(&bench.technician).await);
    let password = NewPassword::read(&operator, "a sample password".into()).await.unwrap();
    [
        why(act!(db, bays::edit, actor, &bay, "2", &[])),
        why(act!(db, bays::remove, actor, &bay)),
        why(act!(db, staff::edit, actor, &employee, &in_role(Role::Manager))),
        why(act!(db, staff::set_active, actor, &employee, false)),
        why(act!(db, staff::reset_password, actor, employee.member.id, password)),
        why(act!(db, price_list::edit, actor, &pads, &job("", "Pads", "1"))),
        why(act!(db, price_list::remove, actor, &pads)),
        why(act!(db, price_list::forget, actor, pads.id, "brake_pads@rear")),
    ]
}

/// The same for a car.
async fn correcting(bench: &Bench, actor: &Actor) -> [String; 2] {
    let (known, line) = (bench.car("HOME 1").await, work("Clutch", "2026-01-01T12:00Z", 1, Miles));
    bench.record(known.vehicle.id, std::slice::from_ref(&line)).await;
    let form = VehicleForm { owner: known.customer.id, details: car("HOME 2", "") };
    let reading = ReadingForm { odometer: "2".into(), unit: Miles };
    [
        why(act!(bench.db, vehicles::edit, actor, &known.vehicle, &form)),
        why(act!(bench.db, vehicles::correct_odometer, actor, known.vehicle.id, &line, &reading)),
    ]
}

#[tokio::test]
async fn only_a_manager_manages() {
    let bench = Bench::new().await;
    let (seen, Bench { db, advisor, .. }) = (bench.shop().await, &bench);
    assert_eq!(managing(&bench, advisor).await, ["forbidden"; 8]);
    let others = [
        why(act!(db, settings::save, advisor, &seen, &section(&[(Setting::Discount, "100")]))),
        why(act!(db, settings::apply_preset, advisor, &seen, Preset::China)),
        why(act!(db, shops::invite, advisor)),
        why(act!(db, staff::employees, advisor)),
        why(act!(db, audit_log::read, advisor, &LogFilter::default(), 0)),
    ];
    assert_eq!(others, ["forbidden"; 5]);
}

#[tokio::test]
async fn a_technician_reads_a_car_and_no_customer() {
    let bench = Bench::new().await;
    let (known, Bench { db, technician, .. }) = (bench.car("READ 1").await, &bench);
    assert_eq!(
        act!(db, vehicles::view, technician, known.vehicle.id, 0).unwrap().car.vehicle,
        known.vehicle
    );
    let found = act!(db, search::everything, technician, "sample owner", 0).unwrap();
    assert_eq!((found.cars.len(), found.customers.len()), (1, 0));
    assert_eq!(why(act!(db, customers::view, technician, known.customer.id, 0)), "forbidden");
    assert_eq!(correcting(&bench, technician).await, ["forbidden"; 2]);
}

#[tokio::test]
async fn another_shop_sees_and_changes_nothing() {
    let bench = Bench::new().await;
    let (db, neighbour) = (&bench.db, &bench.neighbour().await);
    assert_eq!(managing(&bench, neighbour).await, ["not-found"; 8]);
    assert_eq!(correcting(&bench, neighbour).await, ["not-found"; 2]);

    let home = bench.car("HOME 3").await;
    let typed = as_typed(&home.customer);
    let theirs = act!(db, customers::add, neighbour, &typed).unwrap();
    let sold = VehicleForm { owner: theirs.id, details: car("HOME 3", "") };
    let attempts = [
        why(act!(db, vehicles::view, neighbour, home.vehicle.id, 0)),
        why(act!(db, customers::view, neighbour, home.customer.id, 0)),
        why(act!(db, customers::edit, neighbour, &home.customer, &typed)),
        why(act!(db, customers::merge, neighbour, &theirs, &home.customer)),
        why(act!(db, vehicles::edit, &bench.advisor, &home.vehicle, &sold)),
    ];
    assert_eq!(attempts, ["not-found"; 5]);

    bench.check_in(home.vehicle.id, "The brakes squeal").await;
    for typed in ["home", "brake", "#3"] {
        assert_eq!(act!(db, search::everything, neighbour, typed, 0).unwrap(), Default::default());
    }
    assert_eq!(act!(db, search::everything, neighbour, "#1", 0).unwrap().visits, []);
    assert_eq!(act!(db, customers::view, neighbour, theirs.id, 0).unwrap().lookalikes, []);
    let log = act!(db, audit_log::read, neighbour, &LogFilter::default(), 0).unwrap();
    assert_eq!((log.entries.items.len(), log.people.len()), (3, 3), "only its own three accounts");
}

#[tokio::test]
async fn a_demo_keeps_what_its_next_visitor_needs() {
    const FIXED: &str = "settings-fixed-in-demo";
    let bench = Bench::demo().await;
    let Bench { db, manager, .. } = &bench;
    assert_eq!(managing(&bench, manager).await, [FIXED; 8]);
    assert_eq!(correcting(&bench, manager).await, [FIXED; 2]);

    let newcomer = NewAccount::read(manager, account("sam", Role::Technician)).await.unwrap();
    let others = [
        why(act!(db, shops::invite, manager)),
        why(act!(db, staff::add, manager, newcomer)),
        why(PasswordChange::read(db, manager, String::new(), String::new()).await.map(drop)),
        why(bench.set(&[(Setting::Name, "Mine")]).await),
        why(bench.set(&[(Setting::Agents, "false")]).await),
    ];
    assert_eq!(others, [FIXED; 5]);
    let harmless = [(Setting::Name, "Sample Motors"), (Setting::Phone, "555-0100")];
    assert_eq!(bench.set(&harmless).await.unwrap().settings.contact.phone, "555-0100");
}
