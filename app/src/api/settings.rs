//! The manager's settings, bays, price list and audit log.

use std::collections::BTreeMap;

use domain::{
    Bay, Equipment, ListedJob, ListedJobId, Preset, Shop,
    office::{JobForm, LogFilter, LogView, PriceLine, Setting, SettingsView},
    views::Page,
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, staff},
    workshop::{audit_log, bays, price_list, settings},
};

use super::Failure;

#[server(endpoint = "shop_settings", input = Json)]
pub async fn shop_settings() -> Result<SettingsView, Failure> {
    let actor = staff(None).await?;
    Ok(settings::view(&mut read().await?, &actor).await?)
}

#[server(endpoint = "save_settings", input = Json)]
pub async fn save_settings(seen: Shop, typed: BTreeMap<Setting, String>) -> Result<Shop, Failure> {
    let actor = staff(None).await?;
    Ok(commit!(settings::save, &actor, &seen, &typed))
}

#[server(endpoint = "apply_preset", input = Json)]
pub async fn apply_preset(seen: Shop, preset: Preset) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(settings::apply_preset, &actor, &seen, preset);
    Ok(())
}

#[server(endpoint = "list_bays", input = Json)]
pub async fn list_bays() -> Result<Vec<Bay>, Failure> {
    let actor = staff(None).await?;
    Ok(bays::list(&mut read().await?, &actor).await?)
}

#[server(endpoint = "add_bay", input = Json)]
pub async fn add_bay(name: String, equipment: Vec<Equipment>) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(bays::add, &actor, &name, &equipment);
    Ok(())
}

#[server(endpoint = "edit_bay", input = Json)]
pub async fn edit_bay(seen: Bay, name: String, equipment: Vec<Equipment>) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(bays::edit, &actor, &seen, &name, &equipment);
    Ok(())
}

#[server(endpoint = "remove_bay", input = Json)]
pub async fn remove_bay(seen: Bay) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(bays::remove, &actor, &seen);
    Ok(())
}

#[server(endpoint = "list_prices", input = Json)]
pub async fn list_prices(text: String, page: u32) -> Result<Page<PriceLine>, Failure> {
    let actor = staff(None).await?;
    Ok(price_list::list(&mut read().await?, &actor, &text, page).await?)
}

#[server(endpoint = "add_listed_job", input = Json)]
pub async fn add_listed_job(form: JobForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(price_list::add, &actor, &form);
    Ok(())
}

#[server(endpoint = "edit_listed_job", input = Json)]
pub async fn edit_listed_job(seen: ListedJob, form: JobForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(price_list::edit, &actor, &seen, &form);
    Ok(())
}

#[server(endpoint = "remove_listed_job", input = Json)]
pub async fn remove_listed_job(seen: ListedJob) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(price_list::remove, &actor, &seen);
    Ok(())
}

#[server(endpoint = "forget_repair", input = Json)]
pub async fn forget_repair(job: ListedJobId, slot: String) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(price_list::forget, &actor, job, &slot);
    Ok(())
}

#[server(endpoint = "read_audit_log", input = Json)]
pub async fn read_audit_log(filter: LogFilter, page: u32) -> Result<LogView, Failure> {
    let actor = staff(None).await?;
    Ok(audit_log::read(&mut read().await?, &actor, &filter, page).await?)
}
