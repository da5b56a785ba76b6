//! `sixbay export`

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use domain::{
    Language,
    transfer::{Format, List},
};
use workshop::{Actor, shops, transfer::export};

use crate::transfer::{self, Target, keyword};

#[derive(Args)]
pub(crate) struct Export {
    /// customers, vehicles, history, parts, labour, visits, invoices or audit
    #[arg(value_name = "KIND", value_parser = transfer::list)]
    list: List,
    /// Where to write it [default: standard output]
    file: Option<PathBuf>,
    /// csv or xlsx [default: from the file's name, or else csv]
    #[arg(long, env = "SIXBAY_FORMAT", value_parser = keyword::<Format>)]
    format: Option<Format>,
    /// en or zh, for the headings [default: the shop's]
    #[arg(long, env = "SIXBAY_LANGUAGE", value_parser = keyword::<Language>)]
    language: Option<Language>,
    #[command(flatten)]
    target: Target,
}

impl Export {
    pub(crate) async fn run(self) -> Result<()> {
        let format = match (self.format, self.file.as_deref().and_then(Path::extension)) {
            (Some(format), _) => format,
            (None, Some(extension)) => keyword(&extension.to_string_lossy()).map_err(|_| {
                anyhow!("the file's name must end in .csv or .xlsx, or give --format")
            })?,
            (None, None) => Format::Csv,
        };
        let (store, shop) = self.target.open().await?;
        let shop = shop.context("there is no shop here yet, so there is nothing to export")?;
        let mut conn = store.read().await?;
        let language = self.language.unwrap_or(shop.settings.language);
        let say = app::wording(language, Arc::new(shops::region(&shop, conn.now())));

        let bytes =
            export::Export::gather(&mut conn, &Actor::Operator(shop.id), self.list, language, &say)
                .await
                .and_then(|export| export.write(format))
                .map_err(|error| transfer::explain(error.into(), &say))?;
        match &self.file {
            Some(file) => std::fs::write(file, bytes)
                .with_context(|| format!("cannot write {}", file.display())),
            None => std::io::stdout().write_all(&bytes).context("cannot print the list"),
        }
    }
}
