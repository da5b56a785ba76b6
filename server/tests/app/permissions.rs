//! Who may call each server function. One that is missing from the table fails the test.

use std::collections::BTreeSet;

// Linking the app is what registers its server functions.
use app as _;
use reqwest::StatusCode;
use serde_json::{Value, json};
use store::testing::TestDb;

use crate::server::{Client, Server, check_in_form, next, open_shop};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Caller {
    Stranger,
    Advisor,
    Technician,
    Parts,
    Manager,
    Customer,
    OtherCustomer,
    /// Its manager, who may do everything there.
    OtherShop,
}

use Caller::*;

const EVERYONE: &[Caller] =
    &[Stranger, Customer, OtherCustomer, OtherShop, Parts, Technician, Advisor, Manager];
const NOBODY: &[Caller] = &[];
const STAFF: &[Caller] = &[Advisor, Technician, Parts, Manager];
const ADVISORS: &[Caller] = &[Advisor, Manager];
const TECHNICIANS: &[Caller] = &[Technician, Manager];
/// For calls that name no record, and so act on the caller's own shop or visit.
const ANY_STAFF: &[Caller] = &[Advisor, Technician, Parts, Manager, OtherShop];
const ANY_MANAGER: &[Caller] = &[Manager, OtherShop];
const ANY_CUSTOMER: &[Caller] = &[Customer, OtherCustomer];

/// A shop with one visit that waits for its advisor or customer, and one that waits for its technician.
struct Records {
    visit: Value,
    vehicle: Value,
    question: Value,
    check: Value,
    technician: Value,
}

/// Every function's arguments name the home shop's records. `token` is the caller's own link, if any.
fn table(records: &Records, token: &Value) -> Vec<(&'static str, &'static [Caller], Value)> {
    let Records { visit: id, vehicle, question, check, technician } = records;
    let mut known_car = check_in_form("", "");
    known_car["car"] = json!({ "known": vehicle });
    let account =
        json!({ "name": "", "username": "", "password": "", "role": "manager", "hourly_cost": "" });
    let setup = json!({
        "shop_name": "", "preset": "china", "time_zone": "", "labour_rate": "", "diagnosis_fee": "", "tax_percent": "", "manager": account,
    });
    vec![
        ("is_signed_in", EVERYONE, json!({})),
        (
            "sign_in",
            EVERYONE,
            json!({ "username": format!("nobody {}", store::new_id::<domain::StaffId>()), "password": "" }),
        ),
        ("demo", EVERYONE, json!({})),
        // The server is not a demo, and has its shop.
        ("check_setup_link", NOBODY, json!({ "token": token })),
        ("set_up", NOBODY, json!({ "token": token, "form": setup })),
        ("demo_sign_in", NOBODY, json!({ "staff": technician })),
        ("demo_sample", NOBODY, json!({})),
        ("demo_play", NOBODY, json!({ "id": id, "party": "advisor" })),
        ("demo_hint", NOBODY, json!({ "id": id })),
        ("identity", ANY_STAFF, json!({})),
        ("board", ANY_STAFF, json!({})),
        ("past_visits", ANY_STAFF, json!({ "page": 0 })),
        ("stock", ANY_STAFF, json!({ "page": 0 })),
        ("known_causes", ANY_STAFF, json!({})),
        ("find_cars", &[Advisor, Manager, OtherShop], json!({ "text": "HOME" })),
        ("costs", ANY_MANAGER, json!({ "days": 7, "page": 0 })),
        ("list_staff", ANY_MANAGER, json!({})),
        ("add_staff", ANY_MANAGER, json!({ "form": account })),
        ("tracking", ANY_CUSTOMER, json!({ "token": token })),
        ("tracking_updates", ANY_CUSTOMER, json!({ "token": token })),
        ("consent", ANY_CUSTOMER, json!({ "token": token, "version": 1, "jobs": [] })),
        ("reply", &[Customer], json!({ "token": token, "request": question, "text": "" })),
        ("live", STAFF, json!({ "visit": { "id": id, "after": 0 } })),
        ("live", ANY_STAFF, json!("board")),
        ("live", ANY_CUSTOMER, json!({ "track": { "token": token, "after": 0 } })),
        ("visit", STAFF, json!({ "id": id })),
        ("visit", NOBODY, json!({ "id": id, "seat": technician })),
        ("visit_events", STAFF, json!({ "id": id })),
        ("check_in", ADVISORS, json!({ "form": known_car })),
        ("answer", ADVISORS, json!({ "request": question, "text": "" })),
        ("confirm_mileage", ADVISORS, json!({ "request": question, "reading": "" })),
        ("retry", ADVISORS, json!({ "request": question })),
        (
            "assign",
            ADVISORS,
            json!({ "id": id, "technician": technician, "replacing": technician }),
        ),
        ("release", ADVISORS, json!({ "id": id })),
        ("cancel", ADVISORS, json!({ "id": id, "reason": "" })),
        ("decide", ADVISORS, json!({ "request": question, "decision": "approve" })),
        ("decide", TECHNICIANS, json!({ "request": check, "decision": "approve" })),
        (
            "report_check",
            TECHNICIANS,
            json!({ "request": check, "result": { "observed": { "outcome": "" } } }),
        ),
        ("diagnose", TECHNICIANS, json!({ "id": id, "inquiry": 9, "form": "no_fault_found" })),
        ("complete_job", TECHNICIANS, json!({ "id": id, "job": 1 })),
        (
            "inspect",
            &[Technician, Advisor, Manager],
            json!({ "id": id, "report": { "round": 0, "failed": [] } }),
        ),
        // Parts may receive only what is asked of Parts, which the simulated visits cover.
        ("receive_part", &[Manager], json!({ "request": check })),
        // Last, because they end the link and the session that the lines above use.
        ("replace_link", ADVISORS, json!({ "id": id })),
        ("revoke_link", ADVISORS, json!({ "id": id })),
        ("sign_out", EVERYONE, json!({})),
    ]
}

/// Whether the call got past the question of who is asking, and what it was told.
async fn attempt(client: &Client, function: &str, arguments: &Value) -> (bool, Value) {
    if function == "live" {
        return match next(&mut client.watch(arguments).await).await {
            Ok(pulse) => (true, pulse),
            Err(problem) => {
                assert_ne!(problem, "unavailable");
                (false, problem)
            }
        };
    }
    match client.try_call(function, arguments).await {
        (StatusCode::OK | StatusCode::CONFLICT | StatusCode::UNPROCESSABLE_ENTITY, body) => {
            (true, body)
        }
        (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, body) => {
            (false, body)
        }
        (status, body) => panic!("{function} answered {status}: {body}"),
    }
}

#[tokio::test]
async fn every_server_function_admits_those_stated_and_nobody_else() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    open_shop(&db, "other").await;
    let server = Server::start(&db.location, &[]).await;

    let advisor = server.sign_in("home-advisor").await;
    let check_in = async |plate, complaint| {
        advisor.call("check_in", json!({ "form": check_in_form(plate, complaint) })).await
    };
    let (link, neighbour) = (
        check_in("HOME 1", "Something is off").await,
        check_in("NEXT 2", "The brakes squeal").await,
    );
    let visit = link["visit"].clone();
    let view = advisor.call("visit", json!({ "id": visit })).await;
    let records = Records {
        question: advisor.await_request(&visit, "question").await["id"].take(),
        check: advisor.await_request(&neighbour["visit"], "check").await["id"].take(),
        vehicle: view[0]["vehicle"]["id"].clone(),
        technician: view[0]["technicians"][0]["id"].clone(),
        visit,
    };

    let stated: BTreeSet<String> =
        table(&records, &json!("")).iter().map(|(name, ..)| format!("/api/{name}")).collect();
    let registered: BTreeSet<String> =
        leptos::server_fn::axum::server_fn_paths().map(|(path, _)| path.to_owned()).collect();
    assert_eq!(stated, registered, "every server function needs a line in the table");

    for &caller in EVERYONE {
        let (client, token) = match caller {
            Stranger => (server.stranger(), json!("0".repeat(40))),
            Customer => (server.stranger(), link["token"].clone()),
            OtherCustomer => (server.stranger(), neighbour["token"].clone()),
            OtherShop => (server.sign_in("other-manager").await, json!("")),
            role => (server.sign_in(&format!("home-{role:?}")).await, json!("")),
        };
        for (function, allowed, arguments) in table(&records, &token) {
            let (admitted, told) = attempt(&client, function, &arguments).await;
            assert_eq!(
                admitted,
                allowed.contains(&caller),
                "{caller:?} calling {function} with {arguments} was told {told}"
            );
            if [Stranger, OtherCustomer, OtherShop].contains(&caller) {
                let told = told.to_string();
                assert!(
                    !told.contains("HOME 1") && !told.contains("Something is off"),
                    "{function} told {caller:?} {told}"
                );
            }
        }
    }
}
