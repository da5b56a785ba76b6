//! The command line.

use serde_json::Value;
use store::{Location, testing::TestDb};

use crate::server::{Server, open_shop, sixbay};

#[tokio::test]
async fn two_hundred_simulated_visits_end_well() {
    let db = TestDb::new().await;
    let output = sixbay("simulate", &db.location)
        .args(["--visits", "200", "--seed", "1", "--json"])
        .output()
        .await
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let count = |name: &str| report[name].as_u64().unwrap();

    assert_eq!(
        (count("visits"), count("handed_over") + count("cancelled"), count("stuck")),
        (200, 200, 0)
    );
    assert!(count("handed_over") >= 170, "{report}");
    assert!(
        ["steps", "declines", "rejections", "failed_checks"].iter().all(|name| count(name) > 0),
        "{report}"
    );
    assert_eq!(report["violations"], serde_json::json!([]));
}

#[tokio::test]
async fn a_server_reports_its_health() {
    let db = TestDb::new().await;
    let server = Server::start(&db.location, &[]).await;
    for path in ["/healthz", "/readyz"] {
        assert_eq!(server.stranger().get(path).send().await.unwrap().text().await.unwrap(), "ok");
    }
}

#[tokio::test]
async fn a_failure_names_its_cause() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let not_postgres = Location::Postgres("sqlite://shop.db".into());
    let cases: [(&Location, &[&str], &str); 5] = [
        (&db.location, &["--demo", "--addr", "127.0.0.1:0"], "holds a real shop"),
        (&db.location, &["--addr", "127.0.0.1"], "cannot listen on 127.0.0.1"),
        (&db.location, &["--model", "some-model"], "--model-url"),
        (&db.location, &["--public-url", "service.example"], "https://"),
        (&not_postgres, &[], "--data-dir"),
    ];
    for (location, flags, cause) in cases {
        let output = sixbay("serve", location).args(flags).output().await.unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{flags:?}: {said}");
    }
}
