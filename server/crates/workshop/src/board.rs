//! The visits that are in the shop now.

use std::{collections::HashMap, slice};

use domain::{
    Chore, Job, Member, Party, Phrase, Problem, Request, Role, Shop, ShopId, Time, Vehicle, Visit,
    VisitId,
    schedule::Stint,
    views::{Card, Queued},
};
use store::{Conn, Json};

use crate::{
    Actor, Result,
    actor::Who,
    hours::Calendar,
    inbox, requests, shops, simulated, staff,
    visit::{clock, quality},
};

#[derive(sqlx::FromRow)]
pub(crate) struct Row {
    pub(crate) record: Json<Visit>,
    pub(crate) owner: String,
    pub(crate) phone: String,
    #[sqlx(flatten)]
    pub(crate) vehicle: Vehicle,
}

pub(crate) async fn in_the_shop(conn: &mut Conn, shop: ShopId) -> Result<Vec<Row>> {
    let (from, until) = simulated::era(conn, shop).await?;
    let query = conn.query(
        "SELECT s.record, c.name AS owner, c.phone, v.* FROM visits s
         JOIN vehicles v ON v.id = s.vehicle JOIN customers c ON c.id = v.customer
         WHERE s.shop = $1 AND s.ended_at IS NULL AND s.opened_at BETWEEN $2 AND $3",
    );
    Ok(query.bind(shop).bind(from).bind(until).all().await?)
}

/// For one reader. Several can share a [`Board`].
pub async fn cards(conn: &mut Conn, actor: &Actor) -> Result<Vec<Card>> {
    Board::load(conn, actor).await?.cards(actor)
}

const READERS: &[Who] = &[Who::AnyStaff, Who::Operator];

/// The cars in a shop at one moment, the soonest promised first. It is the same for all of its staff.
pub struct Board {
    shop: Shop,
    now: Time,
    staff: Vec<Member>,
    rows: Vec<Row>,
    requests: HashMap<VisitId, Vec<Request>>,
    stints: Vec<Stint>,
}

impl Board {
    pub async fn load(conn: &mut Conn, actor: &Actor) -> Result<Board> {
        actor.require(READERS)?;
        let shop = shops::get(conn, actor).await?;
        let mut requests = HashMap::<VisitId, Vec<Request>>::new();
        for request in requests::open_in(conn, shop.id).await? {
            requests.entry(request.visit).or_default().push(request);
        }
        let mut rows = in_the_shop(conn, shop.id).await?;
        rows.sort_by_cached_key(|Row { record: Json(visit), .. }| {
            (visit.promise.is_none(), visit.promise.map(|promise| promise.current), visit.number)
        });
        let staff = staff::of_shop(conn, shop.id).await?;
        let stints = clock::on_open_visits(conn, &Calendar::of(&shop.settings), shop.id).await?;
        Ok(Board { shop, now: conn.now(), staff, rows, requests, stints })
    }

    pub fn cards(&self, actor: &Actor) -> Result<Vec<Card>> {
        Ok(self.rows_for(actor, READERS)?.map(|row| self.card(row, actor)).collect())
    }

    /// A technician's cars, and those that they may check.
    pub fn queue(&self, actor: &Actor) -> Result<Vec<Queued>> {
        let (rows, me) = (self.rows_for(actor, &[Who::TECHNICIAN])?, actor.person()?.id);
        let queued = rows.filter_map(|row| {
            let (card, Json(visit)) = (self.card(row, actor), &row.record);
            let clocked_on = (self.stints.iter())
                .any(|stint| stint.running && stint.visit == visit.id && stint.by.id == me);
            let is_mine = card.technician.as_ref().is_some_and(|technician| technician.id == me)
                && !visit.is_repaired();
            let may_help = card.waiting_on.contains(&Party::Technician) && !card.todo.is_empty();
            let jobs = visit.jobs.iter().filter(|job| job.is_open() || job.is_proposed());
            let status = |job: &Job| match &job.state {
                domain::JobState::Rework { reason } => {
                    domain::phrase!("next-rework", reason = reason.clone())
                }
                _ => job.status(),
            };
            (is_mine || clocked_on || may_help).then(|| Queued {
                jobs: jobs.map(|job| (job.title(), status(job), visit.is_workable(job))).collect(),
                bay: visit
                    .dispatch
                    .as_ref()
                    .and_then(|dispatch| Some(dispatch.bay.as_ref()?.name.clone())),
                clocked_on,
                card,
            })
        });
        Ok(queued.collect())
    }

    fn rows_for(&self, actor: &Actor, admitted: &[Who]) -> Result<slice::Iter<'_, Row>> {
        actor.require(admitted)?;
        if actor.shop() != self.shop.id {
            return Err(Problem::Forbidden.into());
        }
        Ok(self.rows.iter())
    }

    fn card(&self, Row { record: Json(visit), owner, vehicle, .. }: &Row, actor: &Actor) -> Card {
        let Board { shop, now, staff, .. } = self;
        let requests = self.requests.get(&visit.id).map_or(&[][..], Vec::as_slice);
        let promise = visit.promise.map(|promise| promise.current);
        let agreed = visit.jobs.iter().filter(|job| job.is_agreed());
        let names = agreed.map(|job| job.need.name.get(shop.settings.language));
        Card {
            id: visit.id,
            number: visit.number,
            vehicle: vehicle.label(),
            plate: vehicle.plate.clone(),
            customer: owner.clone(),
            station: visit.station(),
            promise,
            late: visit.invoice.is_none() && promise.is_some_and(|promise| promise < *now),
            away: visit.away,
            comeback: visit.comeback_of.is_some(),
            unsafe_to_drive: visit.is_unsafe(),
            waiting_on: visit.waiting_on(requests),
            todo: actor
                .member()
                .map(|member| todo(member, shop, staff, visit, requests, *now))
                .unwrap_or_default(),
            technician: visit.dispatch.as_ref().map(|dispatch| dispatch.technician.clone()),
            complaint: if visit.concerns.is_empty() {
                Vec::from_iter(names).join(" · ")
            } else {
                visit.complaint()
            },
        }
    }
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
    let is_here = |id| staff.iter().any(|other| other.id == id);
    let has = |role| staff.iter().any(|other| other.role == role);
    let is_mine = |party| match (party, &visit.dispatch) {
        (Party::Technician, Some(dispatch)) if is_here(dispatch.technician.id) => {
            dispatch.technician.id == member.id
        }
        (Party::Technician, _) => {
            staff::technicians(staff).any(|technician| technician.id == member.id)
        }
        (Party::Advisor, _) if visit.advisor.id == member.id => true,
        (Party::Customer, _) => false,
        // What a shop has nobody for falls to its manager.
        (Party::Advisor, _) if has(Role::Advisor) => member.role == Role::Advisor,
        (Party::Parts, _) if has(Role::Parts) => member.role == Role::Parts,
        _ => member.role == Role::Manager,
    };
    let asked = requests.iter().filter(|request| {
        is_mine(request.role.into())
            || (member.role == Role::Manager && inbox::is_overdue(shop, request, now))
    });
    let chores = visit.chores(requests).into_iter().filter(|chore| match chore {
        Chore::Inspect(_) => quality::inspectors(shop, staff, visit).contains(&member.id),
        _ => is_mine(chore.party()),
    });
    // A warning is among the chores already.
    let news =
        inbox::to_tell(shop, visit, now).filter(|it| it.news.can_wait() && is_mine(Party::Advisor));
    let news = news.map(|message| domain::phrase!("todo-tell", news = message.news.phrase()));
    let asked = asked.map(|request| request.ask.title());
    asked.chain(chores.map(|chore| chore.title(visit))).chain(news).collect()
}
