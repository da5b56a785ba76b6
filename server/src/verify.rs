//! `sixbay verify`

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json, to_value};
use store::{Conn, Location, Store, backup};
use tempfile::TempDir;
use workshop::{Actor, audit, shops};

use crate::options;

#[derive(Args)]
pub(crate) struct Verify {
    /// Print the result as one JSON object
    #[arg(long, env = "SIXBAY_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    json: bool,
    #[command(flatten)]
    data: options::Data,
}

impl Verify {
    pub(crate) async fn run(self) -> Result<()> {
        let (store, _copy) = self.open().await?;
        // One snapshot, so that a server may go on writing.
        let mut conn = store.read().await?;
        let violations = violations(&mut conn).await?;
        let visits = audit::visits(&mut conn).await?;
        if self.json {
            println!("{}", json!({ "visits": visits, "violations": violations }));
        } else {
            violations.iter().for_each(|violation| println!("{violation}"));
            println!("Checked {visits} visits. Violations: {}", violations.len());
        }
        ensure!(violations.is_empty(), "the database breaks its invariants");
        Ok(())
    }

    /// An older release may be serving it, so what would have to be migrated is copied first.
    async fn open(&self) -> Result<(Store, Option<TempDir>)> {
        let location = self.data.existing().await?;
        if !location.is_outdated().await? {
            return Ok((self.data.open().await?, None));
        }
        let folder = TempDir::new()?;
        let (file, copy) = (folder.path().join("backup"), Location::Dir(folder.path().into()));
        backup::back_up(&location, self.data.bucket()?.as_ref(), &file).await?;
        backup::restore(&file, &copy).await?;
        Ok((Store::open(&copy).await?, Some(folder)))
    }
}

async fn violations(conn: &mut Conn) -> Result<Vec<Value>> {
    let mut found = listed(store::audit::violations(conn).await?)?;
    found.extend(listed(runtime::audit::violations(conn).await?)?);

    let in_hand = runtime::audit::scopes_in_hand(conn).await?;
    for shop in shops::all(conn).await? {
        let operator = Actor::Operator(shop.id);
        found.extend(listed(audit::violations(conn, &operator).await?)?);
        let left = audit::left_to_agents(conn, &operator).await?.into_iter();
        let stranded = left.filter(|visit| !in_hand.contains(&(*visit).into()));
        found.extend(stranded.map(|visit| json!({ "kind": "stranded_visit", "visit": visit })));
    }
    Ok(found)
}

fn listed(violations: Vec<impl Serialize>) -> serde_json::Result<Vec<Value>> {
    violations.into_iter().map(to_value).collect()
}
