//! `sixbay import` and `sixbay export`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use store::testing::TestDb;

use crate::server::{PASSWORD, Server, open_shop, sixbay};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Whether it succeeded, its JSON, and its standard error.
async fn import(db: &TestDb, kind: &str, file: &Path, flags: &[&str]) -> (bool, Value, String) {
    let mut command = sixbay("import", &db.location);
    let output = command.arg(kind).arg(file).arg("--json").args(flags).output().await.unwrap();
    let printed = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.success(), printed, String::from_utf8(output.stderr).unwrap())
}

async fn export(db: &TestDb, arguments: &[&str]) -> String {
    let output = sixbay("export", &db.location).args(arguments).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

async fn has_shop(db: &TestDb) -> bool {
    !workshop::shops::all(&mut db.read().await.unwrap()).await.unwrap().is_empty()
}

#[tokio::test]
async fn every_form_of_the_sample_list_gives_the_same_rows() {
    let db = TestDb::new().await;
    let expected: Value =
        serde_json::from_slice(&std::fs::read(sample("expected.json")).unwrap()).unwrap();
    for name in [
        "clean.csv",
        "chinese-excel-gbk.csv",
        "semicolons-decimal-commas.csv",
        "title-and-empty-rows.csv",
        "workbook.xlsx",
    ] {
        let (succeeded, printed, said) = import(&db, "parts", &sample(name), &["--dry-run"]).await;
        assert!(succeeded, "{name}: {said}");
        assert_eq!((&printed["rows"], &printed["errors"]), (&expected, &json!([])), "{name}");
    }
    assert!(!has_shop(&db).await);
}

#[tokio::test]
async fn a_bad_price_is_named_and_leaves_nothing_behind() {
    let db = TestDb::new().await;
    let (succeeded, printed, said) =
        import(&db, "parts", &sample("refuse-bad-price.csv"), &[]).await;
    let error = json!({ "row": 3, "column": "price", "message": "“on request” is not a number." });
    assert_eq!((succeeded, &printed["errors"]), (false, &json!([error])));
    assert!(said.contains("Row 3, column C (price)"), "{said}");
    assert!(!has_shop(&db).await);
}

#[tokio::test]
async fn what_is_imported_before_setting_up_is_the_new_shops() {
    let db = TestDb::new().await;
    for added in [3, 0] {
        assert_eq!(
            import(&db, "parts", &sample("clean.csv"), &[]).await.1["counts"]["added"],
            added
        );
    }
    let server = Server::start(&db.location, &[]).await;
    let token = server.printed.split("/setup/").nth(1).unwrap().split(' ').next().unwrap();
    let manager = json!({ "name": "Sample", "username": "sample", "password": PASSWORD, "role": "manager", "hourly_cost": "" });
    let form = json!({
        "shop_name": "Sample shop", "preset": "china", "time_zone": "Asia/Shanghai", "labour_rate": "200",
        "diagnosis_fee": "0", "tax_percent": "13", "manager": manager,
    });
    server.stranger().call("set_up", json!({ "token": token, "form": form })).await;
    let list = export(&db, &["parts"]).await;
    assert!(list.starts_with("\u{feff}配件编号,") && list.contains("\n00417-220,"), "{list}");
}

#[tokio::test]
async fn options_name_the_shop_a_column_and_the_decimal_mark() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    open_shop(&db, "home").await;
    open_shop(&db, "other").await;
    let file = folder.path().join("prices.csv");
    std::fs::write(&file, "Arbeit;Preis\nEngine swap;1.280").unwrap();

    let mut flags = Vec::new();
    for (flag, value) in [
        ("--shop", "--shop=home"),
        ("--column", "--column=name=A --column=price=Preis"),
        ("--decimal-mark", "--decimal-mark=comma"),
    ] {
        let (succeeded, _, said) = import(&db, "labor-prices", &file, &flags).await;
        assert!(!succeeded && said.contains(flag), "{flag}: {said}");
        flags.extend(value.split(' '));
    }
    let rows = &import(&db, "labor-prices", &file, &flags).await.1["rows"];
    assert_eq!(*rows, json!([{ "name": "Engine swap", "price": "1280.00" }]));
    assert!(export(&db, &["labour", "--shop", "home"]).await.contains("Engine swap"));
    assert!(!export(&db, &["labour", "--shop", "other"]).await.contains("Engine swap"));
}

#[tokio::test]
async fn a_working_shops_lists_export_whole_and_import_unchanged() {
    let (db, folder) = (TestDb::new().await, tempfile::tempdir().unwrap());
    let run = sixbay("simulate", &db.location).args(["--visits", "6", "--json"]).output().await;
    let run: Value = serde_json::from_slice(&run.unwrap().stdout).unwrap();

    assert_eq!(export(&db, &["visits"]).await.lines().count(), 1 + 6);
    let invoices = export(&db, &["invoices", "--language", "en"]).await;
    assert!(invoices.lines().count() as u64 > run["handed_over"].as_u64().unwrap());
    for line in invoices.lines().skip(1) {
        let cents: Vec<i64> = line
            .rsplit(',')
            .skip(1)
            .take(3)
            .map(|it| it.replace('.', "").parse().unwrap())
            .collect();
        assert_eq!(cents[0], cents[1] + cents[2], "{line}");
    }
    for kind in ["customers", "vehicles", "history", "parts", "labour"] {
        let file = folder.path().join("list.xlsx");
        export(&db, &[kind, file.to_str().unwrap(), "--language", "zh"]).await;
        let (_, printed, said) = import(&db, kind, &file, &[]).await;
        let rows = printed["rows"].as_array().unwrap().len();
        assert_eq!(
            printed["counts"],
            json!({ "added": 0, "changed": 0, "unchanged": rows }),
            "{kind}: {said}"
        );
    }
}
