//! `sixbay trace`, and trying a step over HTTP.

use llm::mock::{self, Answer, Asked};
use serde_json::{Value, json};
use store::testing::TestDb;

use crate::{
    models,
    server::{Server, check_in_form, open_shop, sixbay},
};

const KEY: &str = "sample-key-0002";

async fn trace(db: &TestDb, arguments: &[&str]) -> Result<String, String> {
    let output = sixbay("trace", &db.location).args(arguments).output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[tokio::test]
async fn the_command_prints_a_visits_trace_with_its_trials_and_no_key() {
    let first_tool = async |asked: Asked| Answer::call(&asked.prompt.tools[0].name, json!({}));
    let (db, mock) = (TestDb::new().await, mock::Server::start(first_tool).await);
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let manager = server.sign_in("home-manager").await;
    let form = check_in_form("HOME 1", "Something is off. Ring 555-0100.");
    let id = manager.call("check_in", json!({ "form": form })).await["visit"].take();
    manager.await_request(&id, "question").await;

    manager.call("add_provider", models::new_provider(&models::url_of(&mock), KEY)).await;
    let page = manager.call("trace", json!({ "id": id })).await;
    let (task, model) = (page[0]["tasks"][0]["id"].as_str().unwrap(), &page[1][0][0]);
    let tried =
        manager.call("try_step", json!({ "id": id, "step": [task, 0], "model": model })).await;
    assert_eq!(tried[0]["Ok"]["call"]["usage"], json!(mock.billed()));
    server.kill().await;

    let printed = trace(&db, &["1", "--contexts", "--json"]).await.unwrap();
    assert!(printed.lines().count() == 1 && !printed.contains(KEY));
    let document: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!((&document["visit"]["id"], &document["currency"]), (&id, &json!("USD")));
    assert_eq!((&document["tasks"][0], &document["trials"]), (&page[0]["tasks"][0], &tried[1]));
    assert_eq!(document["total"]["effort"]["spend_nanos"], 0);
    let (journal, context) = (&document["journals"][task], &document["contexts"][task]["0"]);
    assert!(journal["input"].to_string().contains("555-0100") && journal["steps"][0].is_object());
    let told = context["passages"][0]["told"].as_str().unwrap();
    assert!(told.contains("Something is off") && !told.contains("555-0100"), "{told}");

    let by_id = trace(&db, &[id.as_str().unwrap()]).await.unwrap();
    let by_id: Value = serde_json::from_str(&by_id).unwrap();
    assert_eq!((&by_id["tasks"], by_id.get("contexts")), (&document["tasks"], None));

    open_shop(&db, "other").await;
    let failures: [(&[&str], &str); 4] = [
        (&["1"], "name one with --shop"),
        (&["#2", "--shop", "home"], "home has no such visit"),
        (&[id.as_str().unwrap(), "--shop", "other"], "other has no such visit"),
        (&["twelve"], "a visit's number"),
    ];
    for (arguments, cause) in failures {
        let said = trace(&db, arguments).await.unwrap_err();
        assert!(said.contains(cause), "{arguments:?}: {said}");
    }
}
