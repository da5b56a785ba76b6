//! Getting in, and what the browser is told to keep out.

use reqwest::{StatusCode, header};
use serde_json::json;
use store::testing::TestDb;

use crate::server::{PASSWORD, Server, check_in_form, next, open_shop};

#[tokio::test]
async fn the_first_start_prints_a_set_up_link_that_works_once() {
    let db = TestDb::new().await;
    let server = Server::start(&db.location, &[]).await;
    let token = server.printed.split("/setup/").nth(1).unwrap().split(' ').next().unwrap();
    let manager = json!({ "name": "Sample", "username": "Boss", "password": PASSWORD, "role": "parts", "hourly_cost": "" });
    let mut form = json!({
        "shop_name": "示例门店", "preset": "china", "time_zone": "Mars/Olympus",
        "labour_rate": "¥200", "diagnosis_fee": "150元", "tax_percent": "13%", "manager": manager,
    });

    let (status, problem) =
        server.stranger().try_call("set_up", &json!({ "token": token, "form": form })).await;
    assert_eq!(
        (status, &problem["invalid"][0]["field"]),
        (StatusCode::UNPROCESSABLE_ENTITY, &json!("time_zone"))
    );
    form["time_zone"] = json!("Asia/Shanghai");
    let arguments = json!({ "token": token, "form": form });
    server.stranger().call("set_up", arguments.clone()).await;
    assert_eq!(server.stranger().try_call("set_up", &arguments).await.0, StatusCode::NOT_FOUND);

    let identity = server.sign_in(" BOSS ").await.call("identity", json!({})).await;
    assert_eq!(
        (&identity["member"]["role"], &identity["shop"]["settings"]["diagnosis_fee"]),
        (&json!("manager"), &json!(150_00))
    );
    let (hash,): (String,) =
        db.read().await.unwrap().query("SELECT password_hash FROM staff").one().await.unwrap();
    assert!(hash.starts_with("$argon2id$"));

    server.kill().await;
    assert!(!Server::start(&db.location, &[]).await.printed.contains("/setup/"));
}

#[tokio::test]
async fn guessing_passwords_is_cut_short() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let (stranger, guess) =
        (server.stranger(), json!({ "username": "home-manager", "password": "a guess" }));
    let answers =
        futures::future::join_all((0..12).map(|_| stranger.try_call("sign_in", &guess))).await;
    let count = |status| answers.iter().filter(|(answer, _)| *answer == status).count();
    assert_eq!(
        (count(StatusCode::UNPROCESSABLE_ENTITY), count(StatusCode::TOO_MANY_REQUESTS)),
        (5, 7)
    );
    server.sign_in("home-advisor").await;
}

#[tokio::test]
async fn another_site_can_neither_post_nor_listen() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &["--public-url", "https://service.example"]).await;
    let advisor = server.sign_in("home-advisor").await;

    let cases = [
        ("origin", "https://elsewhere.example", StatusCode::FORBIDDEN),
        ("origin", "null", StatusCode::FORBIDDEN),
        ("sec-fetch-site", "same-site", StatusCode::FORBIDDEN),
        ("origin", "https://service.example", StatusCode::OK),
        ("origin", server.url.as_str(), StatusCode::OK),
    ];
    for (name, value, expected) in cases {
        assert_eq!(
            advisor.post("board", &json!({})).header(name, value).send().await.unwrap().status(),
            expected,
            "{value}"
        );
    }
    assert!(advisor.watch_from("https://elsewhere.example", &json!("board")).await.is_err());

    let sign_in = json!({ "username": "home-advisor", "password": PASSWORD });
    let response = server.stranger().post("sign_in", &sign_in).send().await.unwrap();
    let cookie = response.headers()[header::SET_COOKIE].to_str().unwrap();
    assert!(
        ["HttpOnly", "SameSite=Lax", "Secure"].iter().all(|attribute| cookie.contains(attribute)),
        "{cookie}"
    );

    let page = advisor.get("/board").send().await.unwrap();
    let policy = page.headers()[header::CONTENT_SECURITY_POLICY].to_str().unwrap();
    assert!(
        policy.contains("script-src 'self' 'nonce-") && policy.contains("frame-ancestors 'none'"),
        "{policy}"
    );
    let too_large = json!({ "text": "x".repeat(300_000) });
    assert_eq!(
        advisor.post("find_cars", &too_large).send().await.unwrap().status(),
        StatusCode::PAYLOAD_TOO_LARGE
    );
}

#[tokio::test]
async fn a_link_is_stored_hashed_and_stops_working_when_revoked() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let (advisor, customer) = (server.sign_in("home-advisor").await, server.stranger());
    let link = advisor
        .call("check_in", json!({ "form": check_in_form("HOME 1", "<script>alert(1)</script>") }))
        .await;
    let token = link["token"].as_str().unwrap();
    let (stored,): (String,) =
        db.read().await.unwrap().query("SELECT token_hash FROM links").one().await.unwrap();
    assert!(!stored.contains(token));

    let page = customer
        .get(&format!("/track/{token}"))
        .header(header::ACCEPT_LANGUAGE, "fr, zh-CN;q=0.9")
        .send()
        .await
        .unwrap();
    assert_eq!(page.status(), StatusCode::OK);
    assert!(page.text().await.unwrap().contains("维修动态"));
    let visit = advisor
        .get(&format!("/visits/{}", link["visit"].as_str().unwrap()))
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(visit.contains("&lt;script&gt;alert(1)") && !visit.contains("<script>alert(1)"));

    let mut socket = customer.watch(&json!({ "track": { "token": token, "after": 0 } })).await;
    next(&mut socket).await.unwrap();
    advisor.call("revoke_link", json!({ "id": link["visit"] })).await;
    while next(&mut socket).await.is_ok() {}
    for path in [&format!("/track/{token}"), "/track/unknown", "/nowhere"] {
        assert_eq!(
            customer.get(path).send().await.unwrap().status(),
            StatusCode::NOT_FOUND,
            "{path}"
        );
    }
}

#[tokio::test]
async fn signing_out_ends_the_sessions_open_sockets() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let (leaving, staying) =
        (server.sign_in("home-parts").await, server.sign_in("home-advisor").await);
    let mut socket = leaving.watch(&json!("board")).await;
    assert_eq!(next(&mut socket).await, Ok(json!("board")));

    leaving.call("sign_out", json!({})).await;
    staying.call("check_in", json!({ "form": check_in_form("HOME 1", "Oil change") })).await;
    assert_eq!(next(&mut socket).await, Err(json!("signed_out")));
}
