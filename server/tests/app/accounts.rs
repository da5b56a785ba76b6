//! Passwords and sessions, through the server and through `sixbay user`.

use std::process::Stdio;

use reqwest::StatusCode;
use serde_json::json;
use store::{Location, testing::TestDb};
use tokio::io::AsyncWriteExt;

use crate::server::{Client, PASSWORD, Server, open_shop, sixbay};

const ANOTHER: &str = "another sample password";

/// What it printed, on success or on failure.
async fn user(location: &Location, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = sixbay("user", location);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
    let output = process.wait_with_output().await.unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

async fn sign_in(server: &Server, username: &str, password: &str) -> Client {
    let arguments = json!({ "username": username, "password": password });
    server.stranger().keeping_session("sign_in", arguments).await
}

async fn is_signed_in(client: &Client) -> bool {
    let admitted = client.try_call("identity", &json!({})).await.0 == StatusCode::OK;
    // If these differed, the first page and the board would redirect to each other.
    assert_eq!(client.call("is_signed_in", json!({})).await, admitted);
    admitted
}

#[tokio::test]
async fn a_new_password_ends_every_other_session() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;
    let (desk, phone) =
        (server.sign_in("home-advisor").await, server.sign_in("home-advisor").await);

    let change = json!({ "current": PASSWORD, "password": ANOTHER });
    let desk = desk.keeping_session("change_password", change).await;
    assert_eq!((is_signed_in(&desk).await, is_signed_in(&phone).await), (true, false));

    let id = desk.call("identity", json!({})).await["member"]["id"].take();
    let manager = server.sign_in("home-manager").await;
    manager.call("reset_password", json!({ "id": id, "password": PASSWORD })).await;
    assert_eq!((is_signed_in(&desk).await, is_signed_in(&manager).await), (false, true));
    assert!(is_signed_in(&server.sign_in("home-advisor").await).await);
}

#[tokio::test]
async fn the_operator_adds_and_resets_accounts_while_the_server_runs() {
    let db = TestDb::new().await;
    open_shop(&db, "home").await;
    let server = Server::start(&db.location, &[]).await;

    let add = ["add", "Sam", "--role", "parts", "--name", "Sam Sample"];
    let said = user(&db.location, &add, &format!("{ANOTHER}\r\n")).await.unwrap();
    assert_eq!(said, "Added sam to home as parts.\n");
    let session = sign_in(&server, "sam", ANOTHER).await;
    assert!(user(&db.location, &["list"], "").await.unwrap().contains("parts       Sam Sample"));

    let said = user(&db.location, &["reset-password", "SAM"], "").await.unwrap();
    let generated = said.split_once("Password: ").unwrap().1.trim();
    assert!(!is_signed_in(&session).await);
    assert!(is_signed_in(&sign_in(&server, "sam", generated).await).await);
}

#[tokio::test]
async fn a_refused_command_names_its_cause() {
    let db = TestDb::new().await;
    assert!(user(&db.location, &["list"], "").await.unwrap_err().contains("no shop yet"));
    open_shop(&db, "home").await;
    open_shop(&db, "other").await;
    let cases: [(&[&str], &str, &str); 6] = [
        (&["add", "sam", "--role", "parts"], "", "name one with --shop"),
        (&["add", "sam", "--role", "parts", "--shop", "third"], "", "no shop is called third"),
        (&["add", "sam", "--role", "owner"], "", "advisor, technician, parts or manager"),
        (&["add", "home-parts", "--role", "parts", "--shop", "other"], "", "username is taken"),
        (&["reset-password", "sam"], "", "nobody has the username sam"),
        (&["reset-password", "home-parts"], "short\n", "A password has 10 to 200 characters"),
    ];
    for (arguments, input, cause) in cases {
        let said = user(&db.location, arguments, input).await.unwrap_err();
        assert!(said.contains(cause), "{arguments:?}: {said}");
    }
}
