//! Who works on a car, where, and by when.

use domain::{
    Action, Ask, Bay, Dispatch, Job, JobState, Member, Minutes, Outcome, Powertrain, Problem,
    Promise, RequestId, Role, StaffId, Supply, System, Time, Visit, VisitId, phrase,
    tracking::Voice,
};
use store::{Conn, Tx};

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    board,
    error::{outdated, refused},
    hours::Calendar,
    requests::Gate,
    shops, staff,
};

/// Allowed for a fault not yet found: the checks, and a typical repair.
const UNDIAGNOSED: Minutes = Minutes(180);
const QUALITY_CHECK: Minutes = Minutes(30);
/// Added to any time that a customer is told, so that a small delay does not break it.
const SLACK: Minutes = Minutes(45);

pub struct Candidate {
    pub member: Member,
    pub qualified: bool,
    /// Work already theirs.
    pub backlog: Minutes,
}

/// Every technician, the least busy first.
pub async fn roster(conn: &mut Conn, actor: &Actor, visit: VisitId) -> Result<Vec<Candidate>> {
    let visit = super::get(conn, actor, visit).await?;
    let electric = super::vehicle(conn, &visit).await?.powertrain == Powertrain::Electric;
    let systems = visit
        .inquiries
        .iter()
        .filter(|inquiry| inquiry.is_fault())
        .filter_map(|inquiry| inquiry.concern.system);
    let skills: Vec<System> = systems.chain(electric.then_some(System::Ev)).collect();

    let open = board::open_visits(conn, visit.shop).await?;
    let mut roster: Vec<Candidate> = staff::technicians(&staff::of_shop(conn, visit.shop).await?)
        .cloned()
        .map(|member| Candidate {
            qualified: skills.iter().all(|skill| member.can_work_on(*skill)),
            backlog: backlog(&open, member.id, &visit),
            member,
        })
        .collect();
    roster.sort_by_key(|candidate| candidate.backlog);
    Ok(roster)
}

/// Gives the car to a technician, and to a free bay if there is one.
///
/// `replacing` is whoever the caller believes to have it. An agent may choose only someone qualified.
pub async fn assign(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    technician: StaffId,
    replacing: Option<StaffId>,
) -> Result<Dispatch> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    let roster = roster(file.tx, actor, visit).await?;
    let candidate = roster
        .iter()
        .find(|candidate| candidate.member.id == technician)
        .ok_or(Problem::NotFound)?;
    if file.visit.dispatch.as_ref().map(|dispatch| dispatch.technician.id) != replacing {
        return Err(outdated());
    }
    if actor.member().is_none() && !candidate.qualified {
        return Err(refused(phrase!("refused-not-qualified", name = &candidate.member.name)));
    }
    let bay = match file.visit.dispatch.take().and_then(|dispatch| dispatch.bay) {
        Some(bay) => Some(bay),
        None => free_bay(&mut file).await?,
    };
    let dispatch = Dispatch { technician: candidate.member.person(), bay };
    file.visit.dispatch = Some(dispatch.clone());
    for request in crate::requests::open_for(file.tx, visit).await? {
        if request.ask == Ask::Assign {
            file.settle(&request, Outcome::Done).await?;
        }
    }
    file.note(phrase!("did-assign", name = &dispatch.technician.name))?;
    file.tell(Voice::Advisor, phrase!("tell-assigned", name = &dispatch.technician.name))?;
    file.save().await.map(|()| dispatch)
}

async fn free_bay(file: &mut File<'_>) -> Result<Option<Bay>> {
    // Takes turns with the shop's other dispatches, so that two cars never get one bay.
    shops::next_number(file.tx, file.shop.id, "dispatch").await?;
    let open = board::open_visits(file.tx, file.shop.id).await?;
    let in_work = open.iter().filter(|visit| visit.invoice.is_none());
    let taken: Vec<&Bay> =
        in_work.filter_map(|visit| visit.dispatch.as_ref()?.bay.as_ref()).collect();
    Ok(crate::bays::of_shop(file.tx, file.shop.id)
        .await?
        .into_iter()
        .find(|bay| taken.iter().all(|other| other.id != bay.id)))
}

pub async fn ask_to_assign(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    if file.visit.dispatch.is_some() {
        return Err(outdated());
    }
    let request = file.ask(Role::Advisor, Ask::Assign).await?;
    file.save().await.map(|()| request)
}

/// Makes the first promise, or checks that the present one can be kept. A later one needs the advisor.
pub async fn promise(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<(Gate, Time)> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    let Forecast { earliest, to_promise } = file.forecast().await?;
    file.withdraw(|ask| matches!(ask, Ask::Approval(Action::MovePromise { .. }))).await?;
    let result = match file.visit.promise {
        Some(Promise { current, .. }) if earliest <= current => (Gate::Done, current),
        Some(Promise { current, .. }) => {
            let action = Action::MovePromise { from: current, to: to_promise };
            (Gate::Pending(file.ask(Role::Advisor, Ask::Approval(action)).await?), to_promise)
        }
        None => {
            file.set_promise(to_promise)?;
            (Gate::Done, to_promise)
        }
    };
    file.save().await.map(|()| result)
}

pub(super) struct Forecast {
    earliest: Time,
    pub(super) to_promise: Time,
}

impl File<'_> {
    /// When the car can be ready, if the customer agrees to all that is proposed.
    pub(super) async fn forecast(&mut self) -> Result<Forecast> {
        let calendar = Calendar::of(&self.shop.settings);
        let open = board::open_visits(self.tx, self.shop.id).await?;
        let technician = self.visit.dispatch.as_ref().map(|dispatch| dispatch.technician.id);
        let queue = technician.map_or(0, |technician| backlog(&open, technician, &self.visit).0);

        let lines =
            || self.visit.jobs.iter().filter(|job| is_ahead(job)).flat_map(|job| &job.parts);
        let to_order = lines().any(|line| match line.supply {
            Supply::Awaited => true,
            Supply::Unreserved => line.chosen.as_ref().is_some_and(|offer| !offer.in_stock),
            Supply::Reserved | Supply::Fitted => false,
        });
        let delivery = if to_order { calendar.working_day().0 } else { 0 };

        // Parts travel while the technician works through the queue.
        let work = queue.max(delivery) + work_left(&self.visit).0 + QUALITY_CHECK.0;
        let after = |minutes| calendar.ready_after(self.tx.now(), Minutes(minutes));
        Ok(Forecast { earliest: after(work), to_promise: after(work + SLACK.0) })
    }

    pub(super) fn set_promise(&mut self, to: Time) -> Result<()> {
        let news = match self.visit.promise {
            Some(promise) if promise.current == to => return Ok(()),
            Some(_) => phrase!("tell-promise-moved", at = to),
            None => phrase!("tell-promise", at = to),
        };
        self.visit.promise = Some(Promise {
            first: self.visit.promise.map_or(to, |promise| promise.first),
            current: to,
        });
        self.tell(Voice::Advisor, news)
    }
}

fn is_ahead(job: &Job) -> bool {
    job.is_open() || job.state == JobState::Proposed
}

fn work_left(visit: &Visit) -> Minutes {
    let unquoted = visit.inquiries.iter().filter(|_| visit.jobs.is_empty()).map(|inquiry| {
        match &inquiry.diagnosis {
            Some(diagnosis) => {
                diagnosis.needs.iter().map(|need| need.hours.hours_to_minutes()).sum()
            }
            None if inquiry.is_fault() => UNDIAGNOSED.0,
            None => 0,
        }
    });
    let quoted =
        visit.jobs.iter().filter(|job| is_ahead(job)).map(|job| job.need.hours.hours_to_minutes());
    Minutes(unquoted.chain(quoted).sum())
}

/// What a technician has left to do on the cars that came in before this one.
fn backlog(open: &[Visit], technician: StaffId, this: &Visit) -> Minutes {
    let theirs = |visit: &&Visit| {
        visit.dispatch.as_ref().is_some_and(|dispatch| dispatch.technician.id == technician)
    };
    Minutes(
        open.iter()
            .filter(theirs)
            .filter(|visit| visit.number < this.number)
            .map(|visit| work_left(visit).0)
            .sum(),
    )
}
