//! Changing a shop's settings.

mod read;

use std::collections::BTreeMap;

use domain::{
    LogKind, Preset, Shop, ShopId,
    office::{Setting, SettingsView},
    phrase,
};
use store::{Conn, Json, Tx};
use strum::VariantArray;

use crate::{
    Actor, Result,
    actor::Who,
    edit::refuse_in_demo,
    error::refused,
    log::{self, Deed},
    shops,
};

/// What a demo's visitors may try: none of it changes the way that a visit takes.
const OPEN_IN_DEMO: &[Setting] = &[
    Setting::Address,
    Setting::Phone,
    Setting::Registration,
    Setting::TaxIncluded,
    Setting::LabourTax,
    Setting::PartsTax,
    Setting::AssemblyDays,
    Setting::AssemblyDistance,
    Setting::MaintenanceDays,
    Setting::MaintenanceDistance,
    Setting::OtherDays,
    Setting::OtherDistance,
    Setting::WarrantyUnit,
];

pub async fn view(conn: &mut Conn, actor: &Actor) -> Result<SettingsView> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::get(conn, actor).await?;
    Ok(SettingsView { invoiced: has_invoiced(conn, shop.id).await?, shop })
}

/// Saves the settings that were typed, unless one of those has changed since it was `seen`.
pub async fn save(
    tx: &mut Tx,
    actor: &Actor,
    seen: &Shop,
    typed: &BTreeMap<Setting, String>,
) -> Result<Shop> {
    let before = open(tx, actor, seen, &Vec::from_iter(typed.keys().copied())).await?;
    let after = read::settings(before.clone(), typed)?;
    if after.settings.currency != before.settings.currency && has_invoiced(tx, before.id).await? {
        return Err(refused(phrase!("settings-currency-fixed")));
    }
    replace(tx, actor, &before, after).await
}

/// Does what [`Preset::applied_to`] showed for the shop as it was `seen`.
pub async fn apply_preset(tx: &mut Tx, actor: &Actor, seen: &Shop, preset: Preset) -> Result<Shop> {
    let before = open(tx, actor, seen, Setting::VARIANTS).await?;
    let after = preset.applied_to(&before, has_invoiced(tx, before.id).await?);
    replace(tx, actor, &before, after).await
}

async fn open(tx: &mut Tx, actor: &Actor, seen: &Shop, concerned: &[Setting]) -> Result<Shop> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::lock(tx, actor).await?;
    match Setting::changes(concerned, seen, &shop) {
        changes if changes.is_empty() => Ok(shop),
        changes => Err(refused(phrase!("settings-outdated", changes = changes))),
    }
}

async fn replace(tx: &mut Tx, actor: &Actor, before: &Shop, after: Shop) -> Result<Shop> {
    let mut changed = Setting::VARIANTS.to_vec();
    changed.retain(|setting| setting.value(before) != setting.value(&after));
    if changed.is_empty() {
        return Ok(after);
    }
    if !changed.iter().all(|setting| OPEN_IN_DEMO.contains(setting)) {
        refuse_in_demo(before, actor)?;
    }
    let update = tx.query("UPDATE shops SET name = $2, settings = $3 WHERE id = $1");
    update.bind(after.id).bind(&after.name).bind(Json(&after.settings)).execute().await?;
    let what = phrase!("audit-settings", changes = Setting::changes(&changed, before, &after));
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await?;
    if changed.contains(&Setting::Agents) {
        crate::visit::by_hand::switch_all(tx, actor, !after.settings.agents).await?;
    }
    Ok(after)
}

async fn has_invoiced(conn: &mut Conn, shop: ShopId) -> Result<bool> {
    let query = conn.query("SELECT shop FROM invoices WHERE shop = $1 LIMIT 1");
    Ok(query.bind(shop).optional::<(ShopId,)>().await?.is_some())
}
