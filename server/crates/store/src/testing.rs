//! A database of its own for each test.
//!
//! It is SQLite, unless `SIXBAY_TEST_POSTGRES` holds the URL of a throwaway server to create it on.

use std::ops::Deref;

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

use crate::{Clock, Location, Store};

pub struct TestDb {
    store: Store,
    pub location: Location,
    _dir: TempDir,
}

impl TestDb {
    pub async fn new() -> TestDb {
        let dir = TempDir::new().expect("a temporary folder");
        let location = match std::env::var("SIXBAY_TEST_POSTGRES") {
            Ok(url) => Location::Postgres(create_database(&url).await),
            Err(_) => Location::Dir(dir.path().to_owned()),
        };
        let store = Store::open(&location).await.expect("an empty database opens");
        TestDb { store, location, _dir: dir }
    }

    pub fn on(self, clock: Clock) -> TestDb {
        TestDb { store: self.store.with_clock(clock), ..self }
    }
}

async fn create_database(url: &str) -> String {
    let name = format!("test_{}", uuid::Uuid::now_v7().simple());
    let mut admin = PgConnection::connect(url).await.expect("the test server answers");
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.expect("a new database");
    let (server, _database) = url.rsplit_once('/').expect("the URL ends in a database's name");
    format!("{server}/{name}")
}

impl Deref for TestDb {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}
