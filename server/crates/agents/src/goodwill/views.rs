//! What each point of view sees of a request for goodwill, and how far it leans towards granting it.

use std::collections::BTreeSet;

use domain::{Arg, Job, Minutes, Money, PartLine, Payer, Phrase, Proposal, Visit, phrase};
use runtime::pattern::panel::{Case, MEMBER, Seat};
use workshop::visit::estimate::given_away;

const GRANT: &str = "grant";
const DECLINE: &str = "decline";
/// For this long after a warranty has ended, a failure is a near miss.
const GRACE: Minutes = Minutes::days(90);

/// The facts, and the weight of granting, in percent.
type View = (Vec<Phrase>, u32);

pub(super) fn case(visit: &Visit) -> Case {
    let gifts: Vec<&Job> = given_away(visit).collect();
    let worth: Money = gifts.iter().map(|job| job.charge().amount()).sum();
    let seat = |view: &str, role: &str, (facts, grant): View| Seat {
        agent: MEMBER.into(),
        view: view.into(),
        role: role.into(),
        facts,
        leanings: [(GRANT.into(), grant), (DECLINE.into(), 100 - grant)].into(),
    };
    let jobs: Arg = gifts.iter().map(|job| job.title()).collect();
    Case {
        question: phrase!("goodwill-question", jobs = jobs, worth = worth),
        options: vec![
            Proposal { id: GRANT.into(), name: phrase!("goodwill-grant") },
            Proposal { id: DECLINE.into(), name: phrase!("goodwill-decline") },
        ],
        seats: vec![
            seat("customer", "You speak for the customer, and for keeping them.", customer(visit)),
            seat(
                "policy",
                "You ask whether the shop is at fault, and treats all alike.",
                policy(visit, &gifts),
            ),
            seat("cost", "You ask whether the visit still pays.", cost(visit, &gifts, worth)),
        ],
    }
}

fn customer(visit: &Visit) -> View {
    let done = visit.history.iter().flatten().filter(|past| !past.declined);
    let visits = done.map(|past| past.at).collect::<BTreeSet<_>>().len();
    (vec![phrase!("goodwill-visits", count = visits)], 55 + 10 * visits.min(4) as u32)
}

fn policy(visit: &Visit, gifts: &[&Job]) -> View {
    let same_work = visit.history.iter().flatten().find(|past| {
        gifts.iter().any(|job| job.need.is(past.repair.as_deref(), &past.name, past.position))
    });
    let Some(past) = same_work else { return (vec![phrase!("goodwill-not-ours")], 30) };
    let (repair, at) = (past.title(), Arg::Date(past.at));
    if past.declined {
        return (vec![phrase!("past-declined", repair = repair, at = at)], 10);
    }
    let done = phrase!("past-done", repair = repair, at = at);
    match past.cover() {
        Some(cover) => {
            let is_near_miss = visit.opened_at <= cover.until + GRACE;
            let warranty = phrase!("goodwill-warranty", cover = cover.phrase());
            (vec![done, warranty], if is_near_miss { 80 } else { 40 })
        }
        None => (vec![done], 40),
    }
}

fn cost(visit: &Visit, gifts: &[&Job], worth: Money) -> View {
    let parts_cost = |job: &Job| job.parts.iter().map(PartLine::cost).sum::<Money>();
    let outlay: Money = gifts.iter().map(|job| parts_cost(job)).sum();
    let sold = visit.jobs.iter().filter(|job| job.is_proposed() || job.is_agreed());
    let sold = sold.filter(|job| job.payer == Payer::Customer);
    let earned = visit.whole_bill().amount() - sold.map(parts_cost).sum();
    let grant = match earned {
        _ if earned >= worth => 75,
        _ if earned >= outlay => 55,
        _ => 20,
    };
    (vec![phrase!("goodwill-cost", outlay = outlay, earned = earned)], grant)
}
