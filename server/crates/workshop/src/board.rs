//! Lists of visits: those in the shop now, and those that have left.

use std::collections::HashMap;

use domain::{
    Ask, Invoice, Member, Minutes, Phrase, Request, Role, Shop, ShopId, Time, Vehicle, Visit,
    VisitId, phrase,
    views::{Card, Page, PastVisit},
};
use store::{Conn, Json};

use crate::{Actor, Result, actor::Who, hours::Calendar, requests, shops, staff, visit::quality};

pub(crate) const PAGE: i64 = 25;
/// Working time after which an approval is put before the manager as well.
const OVERDUE: Minutes = Minutes(30);

/// Takes one row more than a page, which is how a next page shows.
pub(crate) fn page<T>(mut items: Vec<T>) -> Page<T> {
    let more = items.len() > PAGE as usize;
    items.truncate(PAGE as usize);
    Page { items, more }
}

pub(crate) async fn open_visits(conn: &mut Conn, shop: ShopId) -> Result<Vec<Visit>> {
    let query = conn.query("SELECT record FROM visits WHERE shop = $1 AND ended_at IS NULL");
    Ok(query.bind(shop).all().await?.into_iter().map(|(Json(visit),)| visit).collect())
}

#[derive(sqlx::FromRow)]
struct Row {
    record: Json<Visit>,
    owner: String,
    #[sqlx(flatten)]
    vehicle: Vehicle,
}

/// The cars in the shop, the soonest promised first.
pub async fn cards(conn: &mut Conn, actor: &Actor) -> Result<Vec<Card>> {
    actor.require(&[Who::AnyStaff, Who::Operator])?;
    let shop = shops::get(conn, actor).await?;
    let staff = staff::of_shop(conn, shop.id).await?;
    let mut requests = HashMap::<VisitId, Vec<Request>>::new();
    for request in requests::open_in(conn, shop.id).await? {
        requests.entry(request.visit).or_default().push(request);
    }
    let rows: Vec<Row> = conn
        .query(
            "SELECT s.record, c.name AS owner, v.* FROM visits s
             JOIN vehicles v ON v.id = s.vehicle JOIN customers c ON c.id = v.customer
             WHERE s.shop = $1 AND s.ended_at IS NULL",
        )
        .bind(shop.id)
        .all()
        .await?;

    let now = conn.now();
    let cards = rows.into_iter().map(|Row { record: Json(visit), owner, vehicle }| {
        let requests = requests.remove(&visit.id).unwrap_or_default();
        let promise = visit.promise.map(|promise| promise.current);
        Card {
            id: visit.id,
            number: visit.number,
            vehicle: vehicle.label(),
            plate: vehicle.plate,
            customer: owner,
            station: visit.station(),
            promise,
            late: visit.invoice.is_none() && promise.is_some_and(|promise| promise < now),
            waiting_on: visit.waiting_on(&requests),
            todo: actor
                .member()
                .map(|member| todo(member, &shop, &staff, &visit, &requests, now))
                .unwrap_or_default(),
            technician: visit.dispatch.map(|dispatch| dispatch.technician),
            complaint: visit.complaint,
        }
    });
    let mut cards: Vec<Card> = cards.collect();
    cards.sort_by_key(|card| (card.promise, card.number));
    Ok(cards)
}

/// What is this person's own to do. They may be allowed more, by standing in for a colleague.
fn todo(
    member: &Member,
    shop: &Shop,
    staff: &[Member],
    visit: &Visit,
    requests: &[Request],
    now: Time,
) -> Vec<Phrase> {
    let assigned =
        visit.dispatch.as_ref().is_some_and(|dispatch| dispatch.technician.id == member.id);
    let advises = member.role == Role::Advisor || visit.advisor.id == member.id;
    let is_mine = |role| match role {
        Role::Technician => assigned,
        Role::Advisor => advises,
        // What a shop has nobody for falls to its manager.
        Role::Parts | Role::Manager if staff.iter().any(|other| other.role == role) => {
            member.role == role
        }
        Role::Parts | Role::Manager => member.role == Role::Manager,
    };

    let is_overdue = |request: &Request| {
        matches!(request.ask, Ask::Approval(_))
            && Calendar::of(&shop.settings).after_working(request.opened_at, OVERDUE) <= now
    };

    let mut todo: Vec<Phrase> = requests
        .iter()
        .filter(|request| {
            is_mine(request.role) || (member.role == Role::Manager && is_overdue(request))
        })
        .map(|request| request.ask.title())
        .collect();
    todo.extend(
        visit
            .jobs
            .iter()
            .filter(|job| assigned && job.is_open() && !job.awaits_parts())
            .map(domain::Job::title),
    );
    if visit.awaits_inspection() && quality::inspectors(shop, staff, visit).contains(&member.id) {
        todo.push(phrase!("todo-inspect"));
    }
    if visit.invoice.is_some() && advises {
        todo.push(phrase!("todo-release"));
    }
    todo
}

#[derive(sqlx::FromRow)]
struct PastRow {
    visit: VisitId,
    number: i64,
    ended_at: Time,
    owner: String,
    document: Option<Json<Invoice>>,
    #[sqlx(flatten)]
    vehicle: Vehicle,
}

/// The latest to leave first.
pub async fn past(conn: &mut Conn, actor: &Actor, page_number: u32) -> Result<Page<PastVisit>> {
    actor.require(&[Who::AnyStaff, Who::Operator])?;
    let rows: Vec<PastRow> = conn
        .query(
            "SELECT s.id AS visit, s.number, s.ended_at, c.name AS owner, i.document, v.* FROM visits s
             JOIN vehicles v ON v.id = s.vehicle JOIN customers c ON c.id = v.customer
             LEFT JOIN invoices i ON i.visit = s.id
             WHERE s.shop = $1 AND s.ended_at IS NOT NULL ORDER BY s.ended_at DESC, s.number LIMIT $2 OFFSET $3",
        )
        .bind(actor.shop())
        .bind(PAGE + 1)
        .bind(i64::from(page_number) * PAGE)
        .all()
        .await?;
    let visits = rows.into_iter().map(|row| PastVisit {
        id: row.visit,
        number: row.number,
        vehicle: row.vehicle.label(),
        plate: row.vehicle.plate,
        customer: row.owner,
        ended_at: row.ended_at,
        total: row.document.map(|Json(invoice)| invoice.totals.total),
    });
    Ok(page(visits.collect()))
}
