//! What the commands that read and write files share.

use std::{
    fmt::Display,
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use domain::{Phrase, Shop, transfer::List};
use store::Store;
use strum::VariantArray;
use workshop::shops;

use crate::options;

#[derive(Args)]
pub(crate) struct Target {
    /// The shop's name or id, where there are several
    #[arg(long, env = "SIXBAY_SHOP", value_name = "NAME")]
    shop: Option<String>,
    #[command(flatten)]
    data: options::Data,
}

impl Target {
    pub(crate) fn is_given(&self) -> bool {
        self.shop.is_some() || self.data.is_given()
    }

    /// With no shop only if the installation has none.
    pub(crate) async fn open(&self) -> Result<(Store, Option<Shop>)> {
        self.with_shop(self.data.open().await?).await
    }

    pub(crate) async fn open_or_create(&self) -> Result<(Store, Option<Shop>)> {
        self.with_shop(self.data.open_or_create().await?).await
    }

    async fn with_shop(&self, store: Store) -> Result<(Store, Option<Shop>)> {
        let mut shops = shops::all(&mut store.read().await?).await?;
        let listed: String =
            shops.iter().map(|shop| format!("\n  {}  {}", shop.id, shop.name)).collect();
        if let Some(wanted) = &self.shop {
            shops.retain(|shop| {
                shop.name.to_lowercase() == wanted.to_lowercase() || shop.id.to_string() == *wanted
            });
            if shops.is_empty() {
                bail!("there is no shop called {wanted}{listed}");
            }
        }
        if shops.len() > 1 {
            bail!("there are several shops; name one with --shop{listed}");
        }
        Ok((store, shops.pop()))
    }
}

/// In any case, and with dashes for underscores.
pub(crate) fn keyword<T: VariantArray + Display + Copy>(typed: &str) -> Result<T, String> {
    let spelling = |value: &T| value.to_string().replace('_', "-");
    let typed = typed.to_lowercase().replace('_', "-");
    T::VARIANTS.iter().copied().find(|value| spelling(value) == typed).ok_or_else(|| {
        format!("it must be one of {}", Vec::from_iter(T::VARIANTS.iter().map(spelling)).join(", "))
    })
}

pub(crate) fn list(typed: &str) -> Result<List, String> {
    keyword(&usual_name(typed))
}

pub(crate) fn usual_name(typed: &str) -> String {
    let typed = typed.to_lowercase().replace('_', "-");
    let usual = match &*typed {
        "customer" | "clients" => "customers",
        "vehicle" | "cars" => "vehicles",
        "service-history" | "repairs" => "history",
        "part" | "stock" | "inventory" => "parts",
        "labor" | "labour-prices" | "labor-prices" | "price-list" | "prices" | "jobs" => "labour",
        "recall" => "recalls",
        "bulletin" | "tsb" | "tsbs" => "bulletins",
        "trouble-codes" | "fault-codes" | "dtc" | "dtcs" => "codes",
        "audit-log" | "log" => "audit",
        other => other,
    };
    usual.to_owned()
}

/// Puts a refusal into words.
pub(crate) fn explain(error: anyhow::Error, say: &impl Fn(&Phrase) -> String) -> anyhow::Error {
    match error.downcast_ref() {
        Some(workshop::Error::Problem(problem)) => anyhow!(say(&problem.message())),
        _ => error,
    }
}

/// For what holds no money and no time, and so needs no shop.
pub(crate) fn wording(language: domain::Language) -> impl Fn(&Phrase) -> String {
    let region = domain::Region { currency: String::new(), zone: domain::Zone::default() };
    app::wording(language, region.into())
}

/// Unlike `println!`, it does not panic when the reader has gone.
pub(crate) fn print(line: impl Display) -> Result<()> {
    writeln!(std::io::stdout(), "{line}").context("cannot print the result")
}

/// No more than it takes to see that the file is larger than `most` bytes.
pub(crate) fn read_up_to(path: &Path, most: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
