use domain::{ListedJob, Money, Phrase, Quantity, Text};
use sixbay_workshop::{Actor, price_list};

use crate::bench::{Bench, job, why};

/// A job with a name in each language, remembered for a built-in repair.
pub(crate) async fn brake_pads(bench: &Bench) -> ListedJob {
    let pads = ListedJob {
        id: store::new_id(),
        code: String::new(),
        name: Text { en: "Replace brake pads".into(), zh: "更换刹车片".into() },
        hours: Quantity::ONE,
        price: Money(140_00),
        skill: None,
        equipment: None,
        warranty: Default::default(),
    };
    let operator = Actor::Operator(bench.manager.shop());
    act!(bench.db, price_list::add_for_repair, &operator, "brake_pads@rear", &pads).unwrap();
    pads
}

#[tokio::test]
async fn a_job_is_added_once_and_removed_only_as_it_was_seen() {
    let Bench { db, manager, technician, .. } = Bench::new().await;
    let seen = act!(db, price_list::add, &manager, &job("BR-01", "RR ROTOR R&R", "180")).unwrap();
    let twice = act!(db, price_list::add, &manager, &job("br 01", "Rear discs", "1"));
    assert_eq!(why(twice), "name: field-job-known");
    let mistaken = act!(db, price_list::add, &manager, &job("", "?", "-1"));
    assert_eq!(why(mistaken), "name: prices-name-needs-letters, price: field-out-of-range");

    act!(db, price_list::edit, &manager, &seen, &job("BR-01", "RR ROTOR R&R", "195")).unwrap();
    assert_eq!(why(act!(db, price_list::remove, &manager, &seen)), "records-outdated");
    let now = act!(db, price_list::list, &technician, "rotor rr", 0).unwrap().items.remove(0).job;
    assert_eq!(now.price, Money(195_00));
    act!(db, price_list::remove, &manager, &now).unwrap();
    assert_eq!(act!(db, price_list::list, &technician, "", 0).unwrap().items, []);
}

#[tokio::test]
async fn a_new_price_keeps_both_names_and_the_repair_until_that_is_forgotten() {
    let bench = Bench::new().await;
    let (pads, Bench { db, manager, .. }) = (brake_pads(&bench).await, &bench);
    act!(db, price_list::edit, manager, &pads, &job("", "更换刹车片", "150")).unwrap();
    let line = act!(db, price_list::list, manager, "", 0).unwrap().items.remove(0);
    assert_eq!((&line.job.name, &line.repairs[0].name), (&pads.name, &Phrase::from(&pads.name)));

    act!(db, price_list::forget, manager, pads.id, &line.repairs[0].slot).unwrap();
    assert_eq!(act!(db, price_list::list, manager, "", 0).unwrap().items[0].repairs, []);
}

#[tokio::test]
async fn a_long_list_comes_in_pages_by_code() {
    let Bench { db, manager, .. } = Bench::new().await;
    for number in (1..=26).rev() {
        act!(db, price_list::add, &manager, &job(&format!("J{number:02}"), "Sample", "1")).unwrap();
    }
    let first = act!(db, price_list::list, &manager, "", 0).unwrap();
    let last = act!(db, price_list::list, &manager, "", 1).unwrap();
    assert_eq!((first.items.len(), first.more, last.more), (25, true, false));
    assert_eq!((&*first.items[0].job.code, &*last.items[0].job.code), ("J01", "J26"));
}
