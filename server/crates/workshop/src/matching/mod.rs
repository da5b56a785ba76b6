//! Matching the built-in repairs to a shop's own price list and parts.
//!
//! Only an exact name, or a choice that an advisor has made before, is taken as a match. Anything
//! else is a suggestion.

mod likeness;

use domain::{
    Job, ListedJob, ListedJobId, Money, Need, Offer, PartId, PartNeed, Position, ShopId, StockItem,
    Text,
};
use store::{Conn, Json, Tx, new_id};

use self::likeness::Wanted;
use crate::{Result, input::search_key, price_list, shops, stock};

const SUGGESTIONS: usize = 5;

/// A make and model, however they were typed.
pub(crate) struct Model(String);

impl Model {
    pub(crate) fn of(make: &str, model: &str) -> Model {
        Model(format!("{} {}", search_key(make), search_key(model)))
    }
}

/// What a choice is remembered under: for this axle, and for any. A rear disc is not a front one.
fn slots(id: Option<&str>, name: &Text, position: Option<Position>) -> [String; 2] {
    let any = id.map_or_else(|| format!("typed:{}", search_key(&name.en)), str::to_owned);
    [position.map_or(any.clone(), |at| format!("{any}@{}", at.axle())), any]
}

pub(crate) async fn listed_job(
    conn: &mut Conn,
    shop: ShopId,
    need: &Need,
) -> Result<Option<ListedJob>> {
    for slot in slots(need.repair.as_deref(), &need.name, need.position) {
        if let Some(job) = price_list::remembered(conn, shop, &slot).await? {
            return Ok(Some(job));
        }
    }
    let names = [&need.name.en, &need.name.zh].map(|name| search_key(name));
    let query = conn.query("SELECT job FROM listed_jobs WHERE shop = $1 AND (search_key LIKE $2 OR search_key LIKE $3)");
    let rows = query
        .bind(shop)
        .bind(format!("% {}%", names[0]))
        .bind(format!("% {}", names[1]))
        .all()
        .await?;
    let is_named = |job: &ListedJob| {
        [&job.name.en, &job.name.zh].iter().any(|name| names.contains(&search_key(name)))
    };
    let mut named = rows.into_iter().map(|(Json(job),)| job).filter(is_named);
    // Two of one name are for a person to choose between.
    Ok(named.next().filter(|_| named.next().is_none()))
}

pub(crate) async fn similar_jobs(
    conn: &mut Conn,
    shop: ShopId,
    need: &Need,
) -> Result<Vec<ListedJob>> {
    Ok(Wanted::new(&need.name, need.position).best(
        all_jobs(conn, shop).await?,
        |job| &job.name,
        SUGGESTIONS,
    ))
}

/// Those whose code or name has every word, and then those that say the same in other words.
pub(crate) async fn search_jobs(
    conn: &mut Conn,
    shop: ShopId,
    typed: &str,
) -> Result<Vec<ListedJob>> {
    let words: Vec<String> = typed.split_whitespace().map(search_key).collect();
    let (mut found, others): (Vec<_>, Vec<_>) =
        all_jobs(conn, shop).await?.into_iter().partition(|job| {
            let key =
                [&job.code, &job.name.en, &job.name.zh].map(|text| search_key(text)).join(" ");
            words.iter().all(|word| key.contains(word))
        });
    found.extend(Wanted::new(&Text::typed(typed), None).best(others, |job| &job.name, SUGGESTIONS));
    found.truncate(2 * SUGGESTIONS);
    Ok(found)
}

async fn all_jobs(conn: &mut Conn, shop: ShopId) -> Result<Vec<ListedJob>> {
    let rows = conn
        .query("SELECT job FROM listed_jobs WHERE shop = $1 ORDER BY key")
        .bind(shop)
        .all()
        .await?;
    Ok(rows.into_iter().map(|(Json(job),)| job).collect())
}

/// The built-in repairs that a job is the price for, each with its axle if it is for only one.
pub(crate) async fn repairs_priced_by(
    conn: &mut Conn,
    job: ListedJobId,
) -> Result<Vec<(String, Option<Position>)>> {
    let query =
        conn.query("SELECT slot FROM repair_prices WHERE job = $1 AND slot NOT LIKE 'typed:%'");
    let repair = |(slot,): (String,)| match slot.split_once('@') {
        Some((repair, axle)) => (repair.to_owned(), axle.parse().ok()),
        None => (slot, None),
    };
    Ok(query.bind(job).all().await?.into_iter().map(repair).collect())
}

/// The cheapest first.
pub(crate) async fn fitting_parts(
    conn: &mut Conn,
    shop: ShopId,
    model: &Model,
    need: &PartNeed,
    position: Option<Position>,
) -> Result<Vec<StockItem>> {
    let [on_axle, anywhere] = slots(need.kind.as_deref(), &need.name, position);
    let query = conn.query(
        "SELECT * FROM parts WHERE id IN (SELECT part FROM fitments WHERE shop = $1 AND slot IN ($2, $3) AND model IN ($4, ''))
         ORDER BY price, number",
    );
    let rows =
        query.bind(shop).bind(on_axle).bind(anywhere).bind(&model.0).all::<stock::Row>().await?;
    Ok(rows.into_iter().map(StockItem::from).collect())
}

/// What has been used for this on the other axle or on other models, and parts that are named like
/// it. Those that name the model come first.
pub(crate) async fn similar_parts(
    conn: &mut Conn,
    shop: ShopId,
    model: &Model,
    need: &PartNeed,
    position: Option<Position>,
) -> Result<Vec<StockItem>> {
    let [_, kind] = slots(need.kind.as_deref(), &need.name, None);
    let query = conn.query(
        "SELECT * FROM parts WHERE id IN (SELECT part FROM fitments WHERE shop = $1 AND slot IN ($2, $2 || '@front', $2 || '@rear'))
         ORDER BY number LIMIT 3",
    );
    let mut found: Vec<StockItem> = query
        .bind(shop)
        .bind(kind)
        .all::<stock::Row>()
        .await?
        .into_iter()
        .map(StockItem::from)
        .collect();

    let wanted = Wanted::new(&need.name, position);
    let model = model.0.rsplit(' ').next().unwrap_or_default();
    let mut named = std::collections::BTreeMap::new();
    for spelling in wanted.spellings() {
        let query = conn.query(
            "SELECT * FROM parts WHERE shop = $1 AND search_key LIKE $2 ORDER BY search_key NOT LIKE $3, number_key LIMIT 100",
        );
        let rows = query
            .bind(shop)
            .bind(format!("%{}%", search_key(&spelling)))
            .bind(format!("%{model}%"));
        named.extend(
            rows.all::<stock::Row>()
                .await?
                .into_iter()
                .map(StockItem::from)
                .map(|item| (item.id, item)),
        );
    }
    named.retain(|id, _| found.iter().all(|item| item.id != *id));
    found.extend(wanted.best(named.into_values().collect(), |item| &item.name, 4 * SUGGESTIONS));
    found.sort_by_key(|item| !search_key(&item.name.en).contains(model));
    found.truncate(SUGGESTIONS);
    Ok(found)
}

/// Remembers what a person chose or typed for a job, so that it is priced the next time.
pub(crate) async fn learn(tx: &mut Tx, shop: ShopId, model: &Model, job: &Job) -> Result<()> {
    learn_labour(tx, shop, job).await?;
    for line in &job.parts {
        let Some(offer) = line.chosen.as_ref().filter(|offer| offer.fits) else { continue };
        let known = fitting_parts(tx, shop, model, &line.need, job.need.position).await?;
        let is_it = |item: &StockItem| match offer.part {
            Some(part) => item.id == part,
            None => (&item.name, item.grade, item.price) == (&offer.name, offer.grade, offer.price),
        };
        let is_one_off =
            offer.part.is_none() && offer.number.is_empty() && line.need.kind.is_none();
        if is_one_off {
            continue;
        }
        let known = known.into_iter().find(is_it).map(|item| item.id);
        let part = match known {
            Some(part) => part,
            None => catalogued(tx, shop, offer).await?,
        };
        if !offer.counted {
            let update = tx.query("UPDATE parts SET to_order = $2 WHERE id = $1");
            update.bind(part).bind(!offer.in_stock).execute().await?;
        }
        if known.is_some() {
            continue;
        }
        let [slot, _] = slots(line.need.kind.as_deref(), &line.need.name, job.need.position);
        let insert = tx.query("INSERT INTO fitments (shop, slot, model, part) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        insert.bind(shop).bind(slot).bind(&model.0).bind(part).execute().await?;
    }
    Ok(())
}

async fn learn_labour(
    tx: &mut Tx,
    shop: ShopId,
    Job { need, listed, labour, .. }: &Job,
) -> Result<()> {
    let [on_axle, anywhere] = slots(need.repair.as_deref(), &need.name, need.position);
    let matched = listed_job(tx, shop, need).await?.map(|job| job.id);
    match (listed, labour) {
        (Some(listed), _) if matched != Some(listed.id) => {
            match price_list::get(tx, shop, listed.id).await {
                Ok(_) => price_list::remember(tx, shop, &on_axle, listed.id, &need.title()).await,
                // It has been taken off the list since the draft was written.
                Err(crate::Error::Problem(_)) => Ok(()),
                Err(fault) => Err(fault),
            }
        }
        (None, &Some(price))
            if need.repair.is_some() && matched.is_none() && price > Money::ZERO =>
        {
            if price_list::find(tx, shop, "", &need.name.en).await?.is_some() {
                return Ok(());
            }
            let (id, code, name, warranty) =
                (new_id(), String::new(), need.name.clone(), Default::default());
            let job = ListedJob {
                id,
                code,
                name,
                hours: need.hours,
                price,
                skill: None,
                equipment: None,
                warranty,
            };
            price_list::save(tx, shop, &job).await?;
            // A name that the advisor typed may say which axle.
            let slot = if need.name.en == need.name.zh { on_axle } else { anywhere };
            price_list::remember(tx, shop, &slot, id, &need.title()).await
        }
        _ => Ok(()),
    }
}

/// The part's id, after adding it to the catalogue if it was typed.
async fn catalogued(tx: &mut Tx, shop: ShopId, offer: &Offer) -> Result<PartId> {
    let Offer { part, mut number, name, grade, price, cost, .. } = offer.clone();
    if let Some(part) = part.or(stock::by_number(tx, shop, &number).await?.map(|item| item.id)) {
        return Ok(part);
    }
    while search_key(&number).is_empty() || stock::by_number(tx, shop, &number).await?.is_some() {
        number = format!("SB-{:04}", shops::next_number(tx, shop, "part").await?);
    }
    let id = new_id();
    stock::save(tx, shop, id, &stock::Details { number, name, grade, cost, price })
        .await
        .map(|()| id)
}
