//! Reading the price list, and changing it by hand.

use domain::{
    Arg, Equipment, ListedJob, ListedJobId, LogKind, Phrase, Quantity, Shop, System, Text,
    office::{Changes, JobForm, PriceLine, RememberedRepair},
    phrase,
    views::Page,
};
use store::{Conn, Json, Tx, new_id};

use super::{get, save};
use crate::{
    Actor, Result,
    actor::Who,
    edit::{refuse_in_demo, unchanged},
    error::refused,
    input::{Form, search_key},
    log::{self, Deed},
    paging::{self, PAGE},
    search::{self, Words},
    shops,
};

const LONGEST_CODE: usize = 40;
const LONGEST_NAME: usize = 200;

pub async fn list(
    conn: &mut Conn,
    actor: &Actor,
    typed: &str,
    page: u32,
) -> Result<Page<PriceLine>> {
    actor.require(&[Who::AnyStaff, Who::Operator])?;
    let mut lines = Vec::new();
    for job in search::jobs(conn, actor.shop(), &Words::read(typed)?, page, PAGE).await? {
        lines.push(PriceLine { repairs: repairs(conn, job.id).await?, job });
    }
    Ok(paging::page(lines))
}

pub async fn add(tx: &mut Tx, actor: &Actor, typed: &JobForm) -> Result<ListedJob> {
    actor.require(&[Who::MANAGER])?;
    let job = read(new_id(), typed)?;
    save(tx, actor.shop(), &job).await?;
    record(tx, actor, phrase!("audit-job-added", name = &job.name, price = job.price)).await?;
    Ok(job)
}

/// Estimates that have been drawn up already keep their prices.
pub async fn edit(tx: &mut Tx, actor: &Actor, seen: &ListedJob, typed: &JobForm) -> Result<()> {
    let shop = open(tx, actor, seen.id).await?;
    unchanged(seen, &get(tx, shop.id, seen.id).await?)?;
    let mut job = read(seen.id, typed)?;
    // The form shows a name in one language, and leaving it alone must not lose the other.
    if [&seen.name.en, &seen.name.zh].contains(&&job.name.en) {
        job.name = seen.name.clone();
    }
    if job == *seen {
        return Ok(());
    }
    save(tx, shop.id, &job).await?;
    let skill = |job: &ListedJob| job.skill.map(System::name).into_iter().collect::<Arg>();
    let needs = |job: &ListedJob| job.equipment.map(Equipment::name).into_iter().collect::<Arg>();
    let changes = Changes::default()
        .of(phrase!("prices-code"), &seen.code, &job.code)
        .of(phrase!("prices-job"), &seen.name, &job.name)
        .of(phrase!("prices-hours"), seen.hours, job.hours)
        .of(phrase!("prices-price"), seen.price, job.price)
        .of(phrase!("prices-skill"), skill(seen), skill(&job))
        .of(phrase!("bays-equipment"), needs(seen), needs(&job))
        .of(phrase!("prices-warranty"), seen.warranty.name(), job.warranty.name());
    record(tx, actor, phrase!("audit-job-changed", name = &seen.name, changes = changes)).await
}

/// The repairs that were remembered for it are forgotten with it.
pub async fn remove(tx: &mut Tx, actor: &Actor, seen: &ListedJob) -> Result<()> {
    let shop = open(tx, actor, seen.id).await?;
    unchanged(seen, &get(tx, shop.id, seen.id).await?)?;
    tx.query("DELETE FROM listed_jobs WHERE id = $1").bind(seen.id).execute().await?;
    record(tx, actor, phrase!("audit-job-removed", name = &seen.name, price = seen.price)).await
}

/// The next time that this repair comes up, the advisor is asked for its job again.
pub async fn forget(tx: &mut Tx, actor: &Actor, job: ListedJobId, slot: &str) -> Result<()> {
    let shop = open(tx, actor, job).await?;
    let name = get(tx, shop.id, job).await?.name;
    let repair = repairs(tx, job).await?.into_iter().find(|repair| repair.slot == slot);
    let repair = repair.ok_or_else(|| refused(phrase!("records-outdated")))?;
    let delete = tx.query("DELETE FROM repair_prices WHERE job = $1 AND slot = $2");
    delete.bind(job).bind(slot).execute().await?;
    record(tx, actor, phrase!("audit-repair-forgotten", repair = repair.name, name = &name)).await
}

async fn open(tx: &mut Tx, actor: &Actor, job: ListedJobId) -> Result<Shop> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::lock(tx, actor).await?;
    // A demo's simulated advisor has no other price for these repairs.
    if !repairs(tx, job).await?.is_empty() {
        refuse_in_demo(&shop, actor)?;
    }
    Ok(shop)
}

async fn repairs(conn: &mut Conn, job: ListedJobId) -> Result<Vec<RememberedRepair>> {
    let query = conn.query("SELECT slot, name FROM repair_prices WHERE job = $1 ORDER BY slot");
    let rows = query.bind(job).all().await?;
    Ok(rows.into_iter().map(|(slot, Json(name))| RememberedRepair { slot, name }).collect())
}

fn read(id: ListedJobId, typed: &JobForm) -> Result<ListedJob> {
    let mut form = Form::default();
    let name = form.text("name", &typed.name, LONGEST_NAME);
    if search_key(&name).is_empty() {
        form.reject("name", phrase!("prices-name-needs-letters"));
    }
    let job = ListedJob {
        id,
        code: form.text_or_empty("code", &typed.code, LONGEST_CODE),
        name: Text::typed(name),
        hours: Quantity::new(form.decimal("hours", &typed.hours, 0..=1_000, 3)),
        price: form.money("price", &typed.price),
        skill: typed.skill,
        equipment: typed.equipment,
        warranty: typed.warranty,
    };
    form.finish().map(|()| job)
}

async fn record(tx: &mut Tx, actor: &Actor, what: Phrase) -> Result<()> {
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}
