//! Exporting and erasing a customer, and the expiry of contexts.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use domain::{Customer, Minutes, PhotoId, VisitId, office::CustomerForm, views::VisitView};
use serde_json::{Value, from_value, json};
use store::{Location, testing::TestDb};
use workshop::{Actor, customers, desk::appointments, links, photos, privacy, staff};

use super::{Day, backups::contents, run, violations};

/// What only this customer's records hold, as it stands in text and in search keys.
const MARKS: [&str; 8] = [
    "ZEBULON",
    "QUIXOTE",
    "5550177",
    "555-0177",
    "QX 7731",
    "QX7731",
    "WUZZLEFORD",
    "1HGCM82633A004352",
];

async fn advisor(day: &Day) -> Actor {
    let members = staff::list(&mut day.store.read().await.unwrap(), &day.people.operator()).await;
    Actor::Staff(members.unwrap().into_iter().find(|it| it.role == domain::Role::Advisor).unwrap())
}

/// One whose visit has just begun, with a photo and a chat, and whose name has been corrected.
async fn arrival(day: &Day) -> (VisitId, Actor) {
    let (advisor, mut tx) = (advisor(day).await, day.store.begin().await.unwrap());

    let mut form = day.people.random_form(7).unwrap();
    let domain::forms::Car::New(domain::forms::Owner::New { name, phone, .. }, car) = &mut form.car
    else {
        unreachable!()
    };
    (*name, *phone) = ("Zebulon Sample".into(), "555-0177".into());
    (car.plate, car.vin) = ("QX 7731".into(), "1HGCM82633A004352".into());
    form.concerns[0] += " I first noticed it in Wuzzleford.";
    let mut picture = Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut picture, image::ImageFormat::Jpeg).unwrap();
    let picture = photos::prepare(&advisor, picture.into_inner()).await.unwrap();
    let photo = photos::add(&mut tx, &advisor, picture).await.unwrap();
    let link = workshop::visit::check_in::check_in(&mut tx, &advisor, &form).await.unwrap();
    photos::show_on(&mut tx, &advisor, link.visit, photo, true).await.unwrap();
    tx.commit().await.unwrap();

    let seen = day.view(link.visit).await.customer;
    let corrected = CustomerForm {
        name: "Quixote Sample".into(),
        phone: seen.phone.clone(),
        email: "quixote@example.com".into(),
        address: "1 Wuzzleford Lane".into(),
        language: domain::Language::En,
    };
    let mut tx = day.store.begin().await.unwrap();
    customers::edit(&mut tx, &advisor, &seen, &corrected).await.unwrap();
    let guest = workshop::desk::chat::open(&mut tx, &link.token).await.unwrap();
    let said = "This is Zebulon, when will QX 7731 be ready?";
    workshop::desk::chat::say(&mut tx, &guest, said, domain::Language::En).await.unwrap();
    workshop::search::index::catch_up(&mut tx, &day.people.operator()).await.unwrap();
    tx.commit().await.unwrap();
    (link.visit, advisor)
}

async fn ended_visit(day: &Day) -> (VisitId, Customer) {
    let (visit, _) = arrival(day).await;
    day.play_until(visit, has_ended).await;
    (visit, day.view(visit).await.customer)
}

fn has_ended(view: &VisitView) -> bool {
    view.visit.ending.is_some()
}

/// Those that hold one of the marks, as text or as bytes.
async fn marked_tables(location: &Location, backup: &Path) -> Vec<String> {
    run("backup", location, &[backup]).await.unwrap();
    let in_hex = |mark: &str| String::from_iter(mark.bytes().map(|byte| format!("{byte:02X}")));
    let is_marked = |row: &String| {
        let row = row.to_uppercase();
        MARKS.iter().any(|mark| row.contains(mark) || row.contains(&in_hex(mark)))
    };
    let tables = contents(backup).await.into_iter();
    tables.filter(|(_, rows)| rows.iter().any(is_marked)).map(|(table, _)| table).collect()
}

#[tokio::test]
async fn an_erased_customer_is_left_only_on_their_invoice() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    let day = Day::in_shop_of(&db, 0).await;
    let other = day.people.random_arrival(0).await.unwrap();
    day.play_until(other, has_ended).await;
    let (visit, customer) = ended_visit(&day).await;
    let (id, others_before) = (customer.id.to_string(), day.view(other).await);
    let account_before = day.view(visit).await.account;
    let before = marked_tables(&db.location, &folder.path().join("before")).await;
    for table in ["audit_log", "consents", "estimates", "events", "search_grams", "tasks"] {
        assert!(before.contains(&table.to_owned()), "{table} in {before:?}");
    }

    let unconfirmed = run("customer", &db.location, &["erase", &id]).await.unwrap_err();
    assert!(unconfirmed.contains("--yes"), "{unconfirmed}");
    assert!(run("customer", &db.location, &["find", "quixote"]).await.unwrap().contains(&id));
    run("customer", &db.location, &["erase", &id, "--yes"]).await.unwrap();
    day.runtime.settle().await.unwrap();

    assert_eq!(marked_tables(&db.location, &folder.path().join("after")).await, ["invoices"]);
    assert_eq!(day.count("SELECT COUNT(*) FROM files").await, 0);
    assert_eq!(day.view(visit).await.account, account_before);
    assert_eq!(day.view(other).await, others_before);
    assert_eq!(violations(&db.location).await, json!([]));
    for list in ["customers", "vehicles", "history"] {
        assert!(!run("export", &db.location, &[list]).await.unwrap().contains("***"), "{list}");
    }
    run("trace", &db.location, &[&visit.to_string(), "--contexts"]).await.unwrap();
    let mut again = day.people.random_form(1).unwrap();
    again.car = domain::forms::Car::Known(day.view(visit).await.vehicle.id);
    let mut tx = day.store.begin().await.unwrap();
    let stale = workshop::visit::check_in::check_in(&mut tx, &advisor(&day).await, &again).await;
    assert!(matches!(stale, Err(workshop::Error::Problem(domain::Problem::NotFound))));
    drop(tx);
    // Their plate is free again.
    arrival(&day).await;
}

#[tokio::test]
async fn no_link_is_made_for_an_erased_customer() {
    let db = TestDb::new().await;
    let day = Day::in_shop_of(&db, 0).await;
    let ((visit, customer), advisor) = (ended_visit(&day).await, advisor(&day).await);
    run("customer", &db.location, &["erase", &customer.id.to_string(), "--yes"]).await.unwrap();

    let mut tx = db.begin().await.unwrap();
    let added = links::add(&mut tx, &advisor, visit).await;
    for refusal in [added, links::replace(&mut tx, &advisor, visit).await] {
        assert!(format!("{refusal:?}").contains("erased-no-link"), "{refusal:?}");
    }
}

#[tokio::test]
async fn nobody_is_erased_while_the_shop_has_their_car() {
    let db = TestDb::new().await;
    let day = Day::in_shop_of(&db, 0).await;
    let (visit, _) = arrival(&day).await;
    let before = day.view(visit).await;
    let erase = ["erase", &before.customer.id.to_string(), "--yes"];

    let said = run("customer", &db.location, &erase).await.unwrap_err();
    assert!(said.contains("Visit 1 is still open"), "{said}");
    assert_eq!(day.view(visit).await, before);
}

#[tokio::test]
async fn a_booking_by_phone_is_theirs_and_one_from_the_same_phone_for_another_car_is_not() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    let (day, crew) = (Day::in_shop_of(&db, 0).await, agents::Crew::new().unwrap());
    let (visit, advisor) = arrival(&day).await;
    day.play_until(visit, has_ended).await;
    let (customer, operator) = (day.view(visit).await.customer, day.people.operator());
    let book = async |name: &str, plate: &str, at: &str| {
        let form = json!({
            "name": name, "phone": "555 0177", "make": "Kia", "model": "Rio", "plate": plate,
            "work": "Oil change", "at": at, "loan_car": false, "language": "en",
        });
        let (mut tx, form) = (day.store.begin().await.unwrap(), from_value(form).unwrap());
        let chat = appointments::book(&mut tx, &advisor, &crew, &form).await.unwrap();
        let booking = appointments::latest(&mut tx, &advisor, chat).await.unwrap().unwrap();
        tx.commit().await.map(|()| booking.id).unwrap()
    };
    let own = book("Mr Zebulon", "qx7731", "2026-02-04T10:00").await;
    book("Sample neighbour", "NB 100", "2026-02-05T10:00").await;

    let mut tx = day.store.begin().await.unwrap();
    let refusal = privacy::erase(&mut tx, &operator, &customer).await.err().unwrap();
    assert!(format!("{refusal:?}").contains("erase-booked"), "{refusal:?}");
    drop(tx);
    let mut tx = day.store.begin().await.unwrap();
    appointments::cancel(&mut tx, &advisor, own).await.unwrap();
    tx.commit().await.unwrap();
    run("customer", &db.location, &["erase", &customer.id.to_string(), "--yes"]).await.unwrap();

    let left = "SELECT COUNT(*) FROM appointments WHERE record LIKE '%Sample neighbour%'";
    let counts = [day.count("SELECT COUNT(*) FROM appointments").await, day.count(left).await];
    assert_eq!(counts, [1, 1]);
    let marked = marked_tables(&db.location, &folder.path().join("after")).await;
    assert_eq!(marked, ["invoices"]);
}

#[tokio::test]
async fn the_export_holds_what_they_said_and_paid_and_nothing_of_others() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    let day = Day::in_shop_of(&db, 0).await;
    let other = day.view(day.people.random_arrival(0).await.unwrap()).await;
    let (visit, customer) = ended_visit(&day).await;
    let (view, file) = (day.view(visit).await, folder.path().join("copy.zip"));

    let export = ["export", &customer.id.to_string(), file.to_str().unwrap()];
    run("customer", &db.location, &export).await.unwrap();

    let mut archive = zip::ZipArchive::new(std::fs::File::open(&file).unwrap()).unwrap();
    let mut text = String::new();
    archive.by_name("customer.json").unwrap().read_to_string(&mut text).unwrap();
    let copy: Value = serde_json::from_str(&text).unwrap();
    let (photo, total): (PhotoId, _) = (view.visit.photos[0], view.account.bills[0].totals.total);
    assert_eq!(copy["customer"]["email"], "quixote@example.com");
    assert_eq!(copy["cars"][0]["vin"], "1HGCM82633A004352");
    assert_eq!(copy["visits"].as_array().unwrap().len(), 1);
    assert_eq!(copy["visits"][0]["concerns"], json!(view.visit.concerns));
    assert_eq!(copy["visits"][0]["invoices"][0]["total"], total.to_string());
    assert_eq!(copy["visits"][0]["photos"], json!([format!("photos/{photo}.jpg")]));
    assert!(archive.by_name(&format!("photos/{photo}.jpg")).unwrap().size() > 0);
    assert!(copy["conversations"][0]["lines"].to_string().contains("This is Zebulon"));
    assert!(!text.contains(&other.vehicle.plate) && !text.contains("cost"), "{text}");
    assert!(run("customer", &db.location, &export).await.unwrap_err().contains("exists"));
}

#[tokio::test]
async fn old_contexts_expire_and_the_visit_in_hand_goes_on() {
    let db = TestDb::new().await;
    let morning = Day::in_shop_of(&db, 0).await;
    morning.until_noon().await;
    let (day, shop) = (Day::in_shop_of(&db, 10).await, morning.people.shop().id);
    let steps = day.count("SELECT COUNT(*) FROM steps").await;
    let expire = async |days: i64| {
        let before = day.clock.now() + Minutes::days(-days);
        while day.runtime.expire(shop, before).await.unwrap() {}
    };

    expire(11).await;
    assert_eq!(day.count("SELECT COUNT(*) FROM step_payloads").await, steps);

    expire(5).await;
    let kept = "SELECT COUNT(*) FROM step_payloads p JOIN tasks t ON t.id = p.task JOIN tasks r ON r.id = t.root
        WHERE r.ended_at IS NOT NULL";
    let uncounted =
        "SELECT COUNT(*) FROM tasks WHERE forgotten AND id NOT IN (SELECT task FROM task_tokens)";
    assert_eq!([day.count(kept).await, day.count(uncounted).await], [0, 0]);
    assert_eq!(day.count("SELECT COUNT(*) FROM steps").await, steps);
    assert_eq!(day.until_evening().await, 2);
    assert_eq!(violations(&db.location).await, json!([]));
}

#[tokio::test]
async fn a_sold_car_keeps_its_plate_and_its_new_owner() {
    let db = TestDb::new().await;
    let day = Day::in_shop_of(&db, 0).await;
    let (visit, advisor) = arrival(&day).await;
    day.play_until(visit, has_ended).await;
    let VisitView { customer: seller, vehicle, .. } = day.view(visit).await;
    let mut tx = db.begin().await.unwrap();
    let form = CustomerForm {
        name: "Sample buyer".into(),
        phone: "555-0100".into(),
        email: String::new(),
        address: String::new(),
        language: seller.language,
    };
    let buyer = customers::add(&mut tx, &advisor, &form).await.unwrap();
    let sale = tx.query("UPDATE vehicles SET customer = $1 WHERE id = $2");
    sale.bind(buyer.id).bind(vehicle.id).execute().await.unwrap();
    tx.commit().await.unwrap();

    run("customer", &db.location, &["erase", &seller.id.to_string(), "--yes"]).await.unwrap();

    let after = day.view(visit).await;
    assert_eq!((after.customer, after.vehicle.plate), (buyer, vehicle.plate));
    assert_eq!(after.visit.concerns, ["***"]);
}
