use domain::{Language, office::CustomerForm};
use sixbay_workshop::customers;

use crate::bench::{Bench, as_typed, car, why};

#[tokio::test]
async fn two_people_with_one_phone_are_two_customers_until_they_are_merged() {
    let bench = Bench::new().await;
    let Bench { db, advisor, .. } = &bench;
    let wei = bench.register("张伟", "138 0000 0001", car("京A·12345", "")).await.unwrap();
    let twin = bench.register("Zhang Wei", "+86 13800000001", car("粤BAA1234", "")).await.unwrap();
    bench.register("张伟强", "138 0000 0002", car("沪C00001", "")).await.unwrap();
    let visit = bench.check_in(twin.vehicle.id, "刹车异响").await;
    assert_eq!(act!(db, customers::list, advisor, "13800000001", 0).unwrap().items.len(), 2);

    let form = CustomerForm { email: "wei@example.com".into(), ..as_typed(&twin.customer) };
    act!(db, customers::edit, advisor, &twin.customer, &form).unwrap();
    assert_eq!(
        why(act!(db, customers::merge, advisor, &wei.customer, &twin.customer)),
        "records-outdated"
    );
    assert_eq!(
        why(act!(db, customers::merge, advisor, &wei.customer, &wei.customer)),
        "records-merge-same"
    );

    let suggested = act!(db, customers::view, advisor, wei.customer.id, 0).unwrap().lookalikes;
    let [duplicate] = &suggested[..] else { panic!("{suggested:?}") };
    assert_eq!(duplicate.plates, ["粤BAA1234"]);
    act!(db, customers::merge, advisor, &wei.customer, &duplicate.customer).unwrap();

    let merged = act!(db, customers::view, advisor, wei.customer.id, 0).unwrap();
    assert_eq!((&*merged.customer.name, &*merged.customer.email), ("张伟", "wei@example.com"));
    assert_eq!((merged.cars.items.len(), merged.visits.items[0].id), (2, visit));
    assert_eq!(why(act!(db, customers::view, advisor, twin.customer.id, 0)), "not-found");
    let open = act!(db, sixbay_workshop::visit::view, advisor, visit).unwrap();
    assert_eq!(open.customer, merged.customer);
}

#[tokio::test]
async fn an_edit_is_checked_and_the_later_of_two_is_refused() {
    let bench = Bench::new().await;
    let (seen, Bench { db, advisor, .. }) = (bench.car("ABC 123").await.customer, &bench);
    let mistaken =
        CustomerForm { email: "12 Elm St".into(), phone: "n/a".into(), ..as_typed(&seen) };
    assert_eq!(
        why(act!(db, customers::edit, advisor, &seen, &mistaken)),
        "email: records-not-an-email, phone: field-phone"
    );

    let moved = CustomerForm {
        address: "1 Sample St\nChicago".into(),
        language: Language::Zh,
        ..as_typed(&seen)
    };
    act!(db, customers::edit, advisor, &seen, &moved).unwrap();
    let renamed = CustomerForm { name: "Robin".into(), ..as_typed(&seen) };
    assert_eq!(why(act!(db, customers::edit, advisor, &seen, &renamed)), "records-outdated");

    let now = act!(db, customers::view, advisor, seen.id, 0).unwrap().customer;
    assert_eq!((now.name, now.address, now.language), (seen.name, moved.address, Language::Zh));
}
