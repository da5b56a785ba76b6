//! Options that several commands share.

mod knowledge;
mod model;
mod outside;

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Arg, Args, Command, builder::TypedValueParser, error::ErrorKind};
use store::{Bucket, Claim, Location, Store};
use url::Url;

pub(crate) use self::{knowledge::Knowledge, model::Model, outside::Outside};

pub(crate) const DATA_DIR: &str = "sixbay-data";

#[derive(Args)]
pub(crate) struct Data {
    /// A folder for SQLite
    #[arg(long, env = "SIXBAY_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use this PostgreSQL database instead
    #[arg(long, env = "SIXBAY_DATABASE_URL", value_name = "URL", hide_env_values = true, value_parser = PostgresUrl)]
    database_url: Option<String>,
    /// Keep photos and documents in s3://BUCKET/PREFIX. AWS_* variables give the endpoint and keys
    #[arg(long, env = "SIXBAY_FILES_URL", value_name = "URL")]
    files_url: Option<Url>,
}

impl Data {
    pub(crate) fn is_given(&self) -> bool {
        self.data_dir.is_some() || self.database_url.is_some()
    }

    pub(crate) fn location(&self, default_dir: &Path) -> Location {
        let dir = || Location::Dir(self.data_dir.clone().unwrap_or_else(|| default_dir.to_owned()));
        // A folder that was typed is meant, whatever database the environment names.
        let is_typed = self.data_dir.as_deref().is_some_and(|dir| !is_set("SIXBAY_DATA_DIR", dir));
        let url = self
            .database_url
            .clone()
            .filter(|url| !(is_typed && is_set("SIXBAY_DATABASE_URL", url)));
        url.map_or_else(dir, Location::Postgres)
    }

    pub(crate) fn bucket(&self) -> Result<Option<Bucket>> {
        self.files_url.as_ref().map(Bucket::open).transpose().context("cannot use --files-url")
    }

    /// Where there is data already, so that a mistyped folder is not taken for an empty shop.
    pub(crate) async fn existing(&self) -> Result<Location> {
        let location = self.location(DATA_DIR.as_ref());
        let exists = location.exists().await.context("cannot open the database")?;
        ensure!(exists, "{location} holds none of Sixbay's data");
        Ok(location)
    }

    pub(crate) async fn open(&self) -> Result<Store> {
        self.existing().await?;
        self.open_or_create().await
    }

    pub(crate) async fn open_or_create(&self) -> Result<Store> {
        let bucket = self.bucket()?;
        let store = Store::open(&self.location(DATA_DIR.as_ref())).await;
        Ok(store.context("cannot open the database")?.with_bucket(bucket))
    }

    /// For a command that works the queue.
    pub(crate) async fn claim(&self, default_dir: &Path) -> Result<(Store, Claim)> {
        let bucket = self.bucket()?;
        let claimed = Store::claim(&self.location(default_dir)).await;
        let (store, claim) = claimed.context("cannot open the database")?;
        Ok((store.with_bucket(bucket), claim))
    }
}

fn is_set(variable: &str, to: impl AsRef<OsStr>) -> bool {
    env::var_os(variable).is_some_and(|value| value == to.as_ref())
}

/// Unlike clap's own parsers, it does not repeat a wrong value, which may hold a password.
#[derive(Clone)]
pub(crate) struct PostgresUrl;

impl TypedValueParser for PostgresUrl {
    type Value = String;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, url: &OsStr) -> Result<String, clap::Error> {
        const HINT: &str =
            "--database-url must start with postgres://; for SQLite, use --data-dir\n";
        let url = url.to_string_lossy();
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(url.into_owned()),
            _ => Err(clap::Error::raw(ErrorKind::InvalidValue, HINT)),
        }
    }
}
