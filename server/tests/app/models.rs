//! A manager's own provider: its key, the test of its connection, and what that costs.

use llm::mock::{self, Answer, Asked};
use reqwest::{Response, StatusCode, header};
use serde_json::{Value, json};
use store::testing::TestDb;

use crate::{
    server::{Client, Server, open_shop},
    transfer,
};

const KEY: &str = "sample-key-0001";

pub(crate) fn url_of(mock: &mock::Server) -> String {
    mock.model("sample").endpoint.url.unwrap()
}

pub(crate) fn model_form(name: &str) -> Value {
    json!({
        "name": name, "takes_photos": false, "currency": "USD",
        "input": "2", "cache_read": "", "cache_write": "", "output": "10",
    })
}

/// The arguments of `add_provider`.
pub(crate) fn new_provider(url: &str, key: &str) -> Value {
    let form = json!({
        "kind": "compatible", "name": "", "url": url, "key": key,
        "remove_key": false, "timeout": "", "at_once": "",
    });
    json!({ "form": form, "model": model_form("sample") })
}

pub(crate) async fn upload_prices(client: &Client, file: &str) -> Response {
    let body = format!(
        "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.json\"\r\n\r\n\
         {file}\r\n--edge--"
    );
    let kind = "multipart/form-data; boundary=edge".parse().unwrap();
    let headers = [(header::CONTENT_TYPE, kind)].into_iter().collect();
    let request = client.post("upload_model_prices", &json!({}));
    request.headers(headers).body(body).send().await.unwrap()
}

/// Calls the tool that it is offered, for whoever has the key.
async fn provider() -> mock::Server {
    mock::Server::start(async |asked: Asked| match asked.authorization {
        Some(key) if key.ends_with(KEY) => Answer::call(&asked.prompt.tools[0].name, json!({})),
        _ => Answer::Status(401),
    })
    .await
}

async fn settings(manager: &Client) -> Value {
    manager.call("model_settings", json!({})).await
}

async fn test_first_model(manager: &Client) -> Value {
    let model = settings(manager).await[0]["models"][0]["model"].take();
    manager.call("test_connection", json!({ "model": model })).await
}

#[tokio::test]
async fn a_test_of_the_connection_is_a_real_call_within_the_budgets() {
    let (db, mock) = (TestDb::new().await, provider().await);
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let manager = server.sign_in("home-manager").await;

    manager.call("add_provider", new_provider(&url_of(&mock), "a-wrong-key")).await;
    let refused = test_first_model(&manager).await;
    assert!(refused["Err"].is_object() && mock.calls() == 1, "{refused}");

    let seen = settings(&manager).await[0]["setup"]["providers"][0].take();
    let form = new_provider(&url_of(&mock), KEY)["form"].take();
    manager.call("edit_provider", json!({ "seen": seen, "form": form })).await;
    let passed = test_first_model(&manager).await;
    assert!(passed["Ok"].is_i64(), "{passed}");
    let cost = mock.model("sample").tariff.unwrap().cost_nanos(mock.billed());
    assert_eq!(settings(&manager).await[1][0]["spent_nanos"], cost);

    let seen = settings(&manager).await[0]["setup"]["models"][0].take();
    let mut dear = model_form("sample");
    dear["output"] = json!("1000000");
    manager.call("edit_model", json!({ "seen": seen, "form": dear })).await;
    let budget = json!({ "seen": {}, "currency": "USD", "typed": { "month": "1" } });
    manager.call("set_budgets", budget).await;
    let unsent = test_first_model(&manager).await;
    assert!(unsent["Err"].is_object() && mock.calls() == 2, "{unsent}");
    let meters = manager.call("budget_meters", json!({})).await;
    assert_eq!((&meters[1]["limit"], &meters[1]["spent_nanos"]), (&json!(1_00), &json!(cost)));
}

#[tokio::test]
async fn no_key_comes_back_from_the_server() {
    let (db, mock) = (TestDb::new().await, provider().await);
    let url = url_of(&mock);
    open_shop(&db, "home").await;
    let flags = ["--model", "servers", "--model-url", &url, "--model-key", "sample-key-0002"];
    let server = Server::start(&db.location, &flags).await;
    let manager = server.sign_in("home-manager").await;
    manager.call("add_provider", new_provider(&url, KEY)).await;

    let view = settings(&manager).await;
    let mistaken = new_provider(&format!("{url}?key={KEY}"), &format!("Bearer {KEY}"));
    let calls = [
        ("model_settings", json!({}), StatusCode::OK),
        ("test_connection", json!({ "model": view[0]["models"][0]["model"] }), StatusCode::OK),
        ("test_connection", json!({ "model": { "server": "servers" } }), StatusCode::OK),
        ("add_provider", mistaken, StatusCode::UNPROCESSABLE_ENTITY),
        ("shop_settings", json!({}), StatusCode::OK),
        (
            "read_audit_log",
            json!({ "filter": { "from": "", "until": "" }, "page": 0 }),
            StatusCode::OK,
        ),
    ];
    let mut told = server.printed.clone();
    for (function, arguments, expected) in calls {
        let (status, body) = manager.try_call(function, &arguments).await;
        assert_eq!(status, expected, "{function}: {body}");
        told += &body.to_string();
    }
    for path in ["/settings/models", "/settings", "/audit", "/costs", "/board"] {
        let page = manager.get(path).send().await.unwrap().error_for_status().unwrap();
        told += &page.text().await.unwrap();
    }
    let export = transfer::download(&manager, "audit").await.text().await.unwrap();
    assert!(export.contains(&url) && told.contains("Key saved"));
    assert!(!(told + &export).contains("sample-key"));
}

#[tokio::test]
async fn a_price_list_is_uploaded_or_refused_with_its_cause() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let manager = server.sign_in("home-manager").await;

    let refused = upload_prices(&manager, "<html>").await;
    assert!(refused.text().await.unwrap().contains("models-file-not-json"));
    let prices = json!({ "input_mtok": 1, "output_mtok": 2 });
    let model = json!({ "id": "sample", "match": { "equals": "sample" }, "prices": prices });
    let list = json!([{ "id": "anthropic", "models": [model] }]);
    assert_eq!(upload_prices(&manager, &list.to_string()).await.status(), StatusCode::OK);
    assert_eq!(settings(&manager).await[0]["price_list"]["models"], 1);
}
