//! Many visits from a few, by copying their rows back in time. It is written for SQLite alone.
//!
//! A copy's ids are the originals' with another time in their first six bytes, so its rows refer to
//! each other as the originals do. Its cars and customers are registered in the usual way.

use anyhow::Result;
use domain::{Minutes, VisitId};
use store::{Location, Store, Tx};
use workshop::{Actor, outbox::delivery, search::index, vehicles};

use super::owners::Person;

/// Those that staff's pages and the watch read, each with what says whose a row is.
const TABLES: [(&str, &str); 17] = [
    ("visits", "id"),
    ("visit_profiles", "visit"),
    ("search_backlog", "record"),
    ("requests", "visit"),
    ("spells", "visit"),
    ("stints", "visit"),
    ("estimates", "visit"),
    ("consents", "visit"),
    ("invoices", "visit"),
    ("payments", "visit"),
    ("links", "visit"),
    ("conversations", "visit"),
    ("outbox", "(SELECT visit FROM conversations WHERE id = conversation)"),
    ("tasks", "scope"),
    ("steps", "(SELECT scope FROM tasks WHERE id = task)"),
    ("plan_nodes", "scope"),
    ("events", "UNHEX(SUBSTR(stream, INSTR(stream, ':') + 1), '-')"),
];
/// Columns that refer to what all copies share.
const SHARED: [&str; 3] = ["shop", "staff", "settled_by"];
/// So that the write-ahead log stays small.
const COPIES_A_COMMIT: u32 = 50;

pub(crate) struct Copies<'a> {
    pub(crate) of: &'a [VisitId],
    pub(crate) count: u32,
    /// From each copy back to the next.
    pub(crate) apart: Minutes,
    /// How many copies in a row share their cars.
    pub(crate) visits_a_car: u32,
}

impl Copies<'_> {
    pub(crate) async fn make(&self, location: &Location, operator: &Actor) -> Result<()> {
        let store = Store::open(location).await?;
        let mut tx = store.begin().await?;
        work_the_outbox(&mut tx).await?;
        let inserts = self.prepare(&mut tx).await?;
        self.register_cars(&mut tx, operator).await?;
        // The originals' ids hold the time at which they were played, which no copy's may equal.
        let latest = tx.now() + Minutes::days(-1);
        tx.commit().await?;

        let numbers = Vec::from_iter((1..=self.count).rev().map(i64::from));
        for batch in numbers.chunks(COPIES_A_COMMIT as usize) {
            let mut tx = store.begin().await?;
            tx.query("DELETE FROM copies").execute().await?;
            for &number in batch {
                let back = number * self.apart.0 * 60_000;
                let insert =
                    tx.query("INSERT INTO copies VALUES ($1, $2, $3, $4, PRINTF('%012x', $5))");
                // A visit can have an invoice for each of several payers.
                let numbered_back = number * self.of.len() as i64 * 4;
                let insert = insert.bind(number).bind(self.cars_of(number)).bind(back);
                insert.bind(numbered_back).bind(latest.0 - back - number).execute().await?;
            }
            for insert in &inserts {
                tx.query(insert).execute().await?;
            }
            tx.commit().await?;
        }
        file_for_search(&store, operator).await
    }

    fn cars_of(&self, copy: i64) -> i64 {
        (copy - 1) / i64::from(self.visits_a_car)
    }

    /// Sets the originals aside, and returns a statement for each table that copies them.
    async fn prepare(&self, tx: &mut Tx) -> Result<Vec<&'static str>> {
        tx.query(
            "PRAGMA cache_size = -1000000;
             CREATE TEMP TABLE originals (visit);
             CREATE TEMP TABLE copies (copy, cars, back, numbered_back, prefix);
             CREATE TEMP TABLE swaps (cars, original, replacement, PRIMARY KEY (cars, original))",
        )
        .execute()
        .await?;
        for visit in self.of {
            tx.query("INSERT INTO originals VALUES ($1)").bind(visit).execute().await?;
        }
        let mut inserts = Vec::new();
        // The store takes only static SQL, and these few texts last as long as the benchmark.
        for (table, owner) in TABLES {
            let set_aside = format!(
                "CREATE TEMP TABLE original_{table} AS SELECT * FROM {table} WHERE {owner} IN originals"
            );
            tx.query(set_aside.leak()).execute().await?;
            let query = tx.query("SELECT name, type FROM pragma_table_info($1)").bind(table);
            let columns: Vec<(String, String)> = query.all().await?;
            let values =
                Vec::from_iter(columns.iter().map(|(name, kind)| copied(table, name, kind)));
            let insert = format!(
                "INSERT INTO {table} SELECT {} FROM copies c CROSS JOIN original_{table} t",
                values.join(", ")
            );
            inserts.push(&*insert.leak());
        }
        Ok(inserts)
    }

    async fn register_cars(&self, tx: &mut Tx, operator: &Actor) -> Result<()> {
        let mut people = (0..).map(Person::numbered);
        for cars in 0..=self.cars_of(self.count.into()) {
            for (visit, person) in self.of.iter().zip(&mut people) {
                let new = vehicles::register(tx, operator, &person.into_form()).await?;
                let insert = tx.query(
                    "INSERT INTO swaps SELECT $1, vehicle, $3 FROM visits WHERE id = $2 UNION ALL
                     SELECT $1, customer, $4 FROM visits s JOIN vehicles v ON v.id = s.vehicle WHERE s.id = $2",
                );
                insert
                    .bind(cars)
                    .bind(visit)
                    .bind(new.vehicle.id)
                    .bind(new.customer.id)
                    .execute()
                    .await?;
            }
        }
        Ok(())
    }
}

/// A column of the original row `t`, as it stands in the copy `c`.
fn copied(table: &str, column: &str, kind: &str) -> String {
    let of = |column| copied("", column, "UUID");
    match (table, column) {
        ("visits", "record") => format!(
            "JSON_SET(t.record, '$.id', HEX({}), '$.vehicle', HEX({}), '$.number', t.number - c.numbered_back)",
            of("id"),
            of("vehicle")
        ),
        ("visits" | "invoices", "number") => "t.number - c.numbered_back".into(),
        ("links", "token_hash") => "t.token_hash || c.copy".into(),
        ("events", "stream") => {
            "SUBSTR(t.stream, 1, INSTR(t.stream, ':')) || SUBSTR(c.prefix, 1, 8)
            || '-' || SUBSTR(c.prefix, 9) || SUBSTR(t.stream, INSTR(t.stream, ':') + 14)"
                .into()
        }
        (_, "vehicle" | "customer") => {
            format!("(SELECT replacement FROM swaps WHERE cars = c.cars AND original = t.{column})")
        }
        _ if kind == "UUID" && !SHARED.contains(&column) => {
            format!("IIF(t.{column} IS NULL, NULL, UNHEX(c.prefix || SUBSTR(HEX(t.{column}), 13)))")
        }
        _ if column == "at" || column.ends_with("_at") => format!("t.{column} - c.back"),
        _ => format!("t.\"{column}\""),
    }
}

/// As a server would have when each letter was written. Otherwise it starts with every copy's to see to.
async fn work_the_outbox(tx: &mut Tx) -> Result<()> {
    loop {
        let letters = delivery::due(tx).await?;
        if letters.is_empty() {
            return Ok(());
        }
        for letter in letters {
            delivery::take(tx, letter, delivery::Ways::default()).await?;
        }
    }
}

/// As a server's watch would have, over the years.
async fn file_for_search(store: &Store, operator: &Actor) -> Result<()> {
    let mut tx = store.begin().await?;
    while index::is_behind(&mut tx, operator).await? {
        index::catch_up(&mut tx, operator).await?;
    }
    Ok(tx.commit().await?)
}
