//! What a visit still asks of the shop: how long, from when, with which skills and equipment.

use domain::{
    Dispatch, Equipment, Job, JobId, Minutes, Powertrain, Supply, System, Time, Vehicle, Visit,
    VisitId, schedule::Stint,
};

use super::diary::Stage;
use crate::{hours::Calendar, stock::orders};

/// Allowed for a fault not yet found: the checks, and a typical repair.
const UNDIAGNOSED: i64 = 180;
/// Allowed for work that has no hours, and for the rest of work that has overrun them.
const LEAST: i64 = 15;

pub(super) struct Workload {
    pub(super) id: VisitId,
    pub(super) number: i64,
    pub(super) label: String,
    pub(super) dispatch: Option<Dispatch>,
    pub(super) promise: Option<domain::Promise>,
    pub(super) deadline: Option<domain::Time>,
    pub(super) stages: Vec<Stage>,
    pub(super) skills: Vec<System>,
    pub(super) equipment: Vec<Equipment>,
    /// Its technician is clocked on it now.
    pub(super) under_way: bool,
    /// The planner may be asked to look at it.
    pub(super) is_planned: bool,
    /// An estimate in hand will settle its ready time.
    pub(super) is_being_quoted: bool,
}

impl Workload {
    pub(super) fn of(
        visit: &Visit,
        car: &Vehicle,
        stints: &[Stint],
        calendar: &Calendar,
        now: Time,
    ) -> Workload {
        let stints = || stints.iter().filter(|stint| stint.visit == visit.id);
        let left = |job: Option<JobId>, allowed: i64| {
            let spent: i64 =
                stints().filter(|stint| stint.job == job).map(|stint| stint.length().0).sum();
            (allowed - spent).max(LEAST)
        };
        let jobs = || {
            visit.jobs.iter().filter(|job| {
                job.is_proposed() || job.is_open() && !visit.is_being_repriced(job.id)
            })
        };
        let faults = || visit.inquiries.iter().filter(|inquiry| inquiry.is_fault());

        let undiagnosed = match visit.is_received() {
            true => faults().filter(|inquiry| inquiry.diagnosis.is_none()).count(),
            false => visit.concerns.len(),
        };
        let diagnosis = (undiagnosed > 0).then(|| left(None, UNDIAGNOSED * undiagnosed as i64));
        let is_unquoted = visit.round().estimate.is_none()
            && visit.proposed().next().is_none()
            && visit.cancelling.is_none();
        let unquoted =
            if is_unquoted { visit.needs_so_far(visit.round_index()) } else { Vec::new() };
        let unquoted = unquoted
            .iter()
            .chain(&visit.raised)
            .map(|need| need.hours.hours_to_minutes().max(LEAST));
        let mut work: Vec<(Time, i64)> =
            diagnosis.into_iter().chain(unquoted).map(|minutes| (now, minutes)).collect();
        work.extend(jobs().map(|job| {
            (parts_by(job, calendar, now), left(Some(job.id), job.need.hours.hours_to_minutes()))
        }));
        work.sort();
        let stages = work.chunk_by(|a, b| a.0 == b.0).map(|together| Stage {
            not_before: together[0].0,
            length: Minutes(together.iter().map(|(_, minutes)| minutes).sum()),
        });

        let systems = || faults().filter_map(|inquiry| inquiry.concern.system);
        let listed = || jobs().filter_map(|job| job.listed.as_ref());
        let high_voltage = (car.powertrain == Powertrain::Electric).then_some(System::Ev);
        let technician = visit.dispatch.as_ref().map(|dispatch| dispatch.technician.id);
        Workload {
            id: visit.id,
            number: visit.number,
            label: format!("{} {}", car.plate, car.model),
            dispatch: visit.dispatch.clone(),
            promise: visit.promise,
            deadline: visit.deadline,
            stages: stages.collect(),
            skills: systems()
                .chain(listed().filter_map(|job| job.skill))
                .chain(high_voltage)
                .collect(),
            equipment: systems()
                .filter_map(equipment_for)
                .chain(listed().filter_map(|job| job.equipment))
                .collect(),
            under_way: stints().any(|stint| stint.running && Some(stint.by.id) == technician),
            is_planned: !visit.by_hand && !visit.drifted && visit.dispatch.is_some(),
            is_being_quoted: visit.proposed().next().is_some(),
        }
    }
}

/// When the last of a job's parts should be there.
fn parts_by(job: &Job, calendar: &Calendar, now: Time) -> Time {
    let arrivals = job.parts.iter().map(|line| match line.supply {
        Supply::Ordered { arrives, .. } => arrives,
        Supply::Unapproved => orders::usual_arrival(calendar, now),
        Supply::Unreserved if line.chosen.as_ref().is_some_and(|offer| !offer.in_stock) => {
            orders::usual_arrival(calendar, now)
        }
        _ => now,
    });
    arrivals.fold(now, Time::max)
}

fn equipment_for(system: System) -> Option<Equipment> {
    match system {
        System::Brakes
        | System::Steering
        | System::Suspension
        | System::Wheels
        | System::Drivetrain => Some(Equipment::Lift),
        System::Ev => Some(Equipment::HighVoltage),
        _ => None,
    }
}
