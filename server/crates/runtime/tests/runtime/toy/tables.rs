//! Reading what a test has left in the database.

use domain::{Fate, Phrase, ScopeId, TaskId, TaskStatus, models::Tariff, report::Effort};
use serde_json::Value;
use sixbay_runtime::{Task, effort};
use sqlx::{FromRow, postgres::PgRow, sqlite::SqliteRow};
use store::{Json, Location};

use super::World;

#[derive(Debug, FromRow)]
pub(crate) struct Message {
    pub(crate) task: TaskId,
    pub(crate) trace: ScopeId,
    pub(crate) sender: String,
    pub(crate) receiver: String,
    pub(crate) input_version: String,
    pub(crate) body: Json<Value>,
    pub(crate) fate: Fate,
}

#[derive(Debug, FromRow)]
pub(crate) struct ModelCall {
    pub(crate) model: String,
    pub(crate) tariff: Option<Json<Tariff>>,
    pub(crate) error: Option<Json<Phrase>>,
    pub(crate) said: Option<Json<String>>,
    pub(crate) input_tokens: Option<i64>,
    pub(crate) cache_read_tokens: Option<i64>,
    pub(crate) output_tokens: Option<i64>,
    pub(crate) cost_nanos: Option<i64>,
    pub(crate) charged_nanos: i64,
}

impl World {
    pub(crate) async fn rows<T>(&self, sql: &'static str) -> Vec<T>
    where
        T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        self.db.read().await.unwrap().query(sql).all().await.unwrap()
    }

    pub(crate) async fn texts(&self, sql: &'static str) -> Vec<String> {
        self.rows(sql).await.into_iter().map(|(text,)| text).collect()
    }

    pub(crate) async fn notes(&self) -> Vec<String> {
        self.texts("SELECT text FROM toy_notes ORDER BY number").await
    }

    pub(crate) async fn tasks(&self) -> Vec<Task> {
        self.rows("SELECT * FROM tasks ORDER BY scope, number").await
    }

    pub(crate) async fn task(&self, id: TaskId) -> Task {
        self.tasks().await.into_iter().find(|task| task.id == id).unwrap()
    }

    pub(crate) async fn statuses(&self) -> Vec<TaskStatus> {
        self.tasks().await.iter().map(|task| task.status).collect()
    }

    pub(crate) async fn messages(&self) -> Vec<Message> {
        self.rows("SELECT * FROM messages ORDER BY id").await
    }

    /// The result of a task, which must have reported once.
    pub(crate) async fn report(&self, task: TaskId) -> Value {
        let messages = self.messages().await;
        let own = messages.iter().filter(|message| message.task == task);
        let reports: Vec<_> = own.filter_map(|message| message.body.0.get("report")).collect();
        assert_eq!(reports.len(), 1, "{:?}", self.observed());
        reports[0].clone()
    }

    pub(crate) async fn dropped(&self) -> Vec<(TaskId, Fate)> {
        let fates = self.messages().await.into_iter().map(|message| (message.task, message.fate));
        fates.filter(|(_, fate)| *fate != Fate::Delivered).collect()
    }

    pub(crate) async fn ledger(&self) -> Vec<ModelCall> {
        self.rows("SELECT * FROM model_calls ORDER BY id").await
    }

    pub(crate) async fn effort(&self) -> Effort {
        effort::in_scope(&mut self.db.read().await.unwrap(), self.shop, self.scope).await.unwrap()
    }

    /// Every value in every table, as text.
    pub(crate) async fn everything_stored(&self) -> String {
        let queries = match self.db.location {
            Location::Dir(_) => {
                r#"SELECT 'SELECT quote("' || c.name || '") FROM ' || t.name
                   FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"#
            }
            Location::Postgres(_) => {
                "SELECT format('SELECT t::text FROM %I.%I t', schemaname, tablename)
                 FROM pg_tables WHERE schemaname IN ('public', 'pgmq')"
            }
        };
        let mut stored = String::new();
        for query in self.texts(queries).await {
            stored.extend(self.texts(query.leak()).await);
        }
        stored
    }
}
