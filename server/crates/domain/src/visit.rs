//! The visit record: the blackboard that people and agents share.
//!
//! It holds conclusions, not transcripts. Where a visit stands, and who it waits for, is derived
//! from it and never stored in it.

use serde::{Deserialize, Serialize};

use crate::{
    Bay, Charge, CustomerId, Estimate, Inquiry, Job, JobId, Money, Need, Odometer, PastRepair,
    Person, Phrase, Position, Request, Role, ShopId, Stage, Text, Time, VehicleId, VisitId, phrase,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub id: VisitId,
    pub shop: ShopId,
    /// Counted from one in each shop, for people to quote.
    pub number: i64,
    pub customer: CustomerId,
    pub vehicle: VehicleId,
    pub advisor: Person,
    pub opened_at: Time,
    pub complaint: String,
    /// What the customer added when asked.
    pub answers: Vec<String>,
    pub odometer: Option<Odometer>,
    /// As the customer consented to it at check-in.
    pub diagnosis_fee: Money,
    /// Empty until reception has understood the complaint.
    pub inquiries: Vec<Inquiry>,
    pub urgent: bool,
    pub history: Option<Vec<PastRepair>>,
    pub dispatch: Option<Dispatch>,
    pub promise: Option<Promise>,
    /// Never empty. Each quality check that finds something opens another.
    pub rounds: Vec<Round>,
    pub jobs: Vec<Job>,
    /// The last job id and estimate version given out.
    pub last_job: u32,
    pub last_estimate: u32,
    pub invoice: Option<i64>,
    pub ending: Option<Ending>,
    /// How often people have changed the record. Agents that go round in circles leave it as it is.
    pub human_inputs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispatch {
    pub technician: Person,
    /// None when every bay was taken, or the shop has entered none.
    pub bay: Option<Bay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Promise {
    pub first: Time,
    pub current: Time,
}

/// One pass through estimate, consent, repair and quality check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// What the previous round's quality check found. The first round's needs are the diagnoses'.
    pub needs: Vec<Need>,
    pub reworks: Vec<JobId>,
    pub estimate: Option<Estimate>,
    pub checklist: Option<Vec<ChecklistItem>>,
    pub inspection: Option<Inspection>,
}

/// Something to verify after a repair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QualityItem {
    pub text: Text,
    pub position: Option<Position>,
    /// The work to add if it fails. Without one, the job itself is done again.
    pub remedy: Option<Need>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChecklistItem {
    pub job: JobId,
    pub item: QualityItem,
}

impl ChecklistItem {
    pub fn title(&self) -> Phrase {
        Position::qualify(self.item.position, &self.item.text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub by: Person,
    pub at: Time,
    /// Empty for a pass.
    pub faults: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    HandedOver { by: Person, at: Time },
    Cancelled { by: Person, at: Time, reason: String },
}

impl Ending {
    pub fn at(&self) -> Time {
        match self {
            Ending::HandedOver { at, .. } | Ending::Cancelled { at, .. } => *at,
        }
    }
}

keywords! {
    pub enum Station { Reception, History, Dispatch, Diagnosis, Repair, Quality }
}

impl Station {
    pub fn name(self) -> Phrase {
        phrase!("station", station = self.to_string())
    }
}

keywords! {
    /// Someone whom a visit can be waiting for.
    pub enum Party { Customer, Advisor, Technician, Parts, Manager }
}

impl Party {
    pub fn name(self) -> Phrase {
        phrase!("party", party = self.to_string())
    }
}

impl From<Role> for Party {
    fn from(role: Role) -> Self {
        match role {
            Role::Advisor => Party::Advisor,
            Role::Technician => Party::Technician,
            Role::Parts => Party::Parts,
            Role::Manager => Party::Manager,
        }
    }
}

impl Visit {
    /// The complaint, and then each answer on a line of its own.
    pub fn all_said(&self) -> String {
        self.answers.iter().fold(self.complaint.clone(), |said, answer| format!("{said}\n{answer}"))
    }

    pub fn round_index(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.round_index()]
    }

    pub fn round_mut(&mut self) -> &mut Round {
        let index = self.round_index();
        &mut self.rounds[index]
    }

    pub fn job(&self, id: JobId) -> Option<&Job> {
        self.jobs.iter().find(|job| job.id == id)
    }

    pub fn jobs_in(&self, round: usize) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(move |job| job.round == round)
    }

    pub fn charge_in(&self, round: usize) -> Charge {
        self.jobs_in(round).map(Job::charge).sum()
    }

    /// The work to be quoted in a round, or None while a concern is still being diagnosed.
    pub fn needs_in(&self, round: usize) -> Option<Vec<Need>> {
        if round > 0 {
            return Some(self.rounds.get(round)?.needs.clone());
        }
        if self.inquiries.is_empty() {
            return None;
        }
        let mut needs: Vec<Need> = Vec::new();
        for inquiry in &self.inquiries {
            for need in &inquiry.diagnosis.as_ref()?.needs {
                // Two concerns can call for one repair, and it is quoted once.
                match needs.iter_mut().find(|other| other.title() == need.title()) {
                    Some(other) => other.priority = other.priority.min(need.priority),
                    None => needs.push(need.clone()),
                }
            }
        }
        Some(needs)
    }

    /// The current estimate, if it is at this stage.
    pub fn estimate_at(&self, stage: Stage) -> Option<&Estimate> {
        self.round().estimate.as_ref().filter(|estimate| estimate.stage == stage)
    }

    /// Whether the customer has nothing more to decide in a round.
    pub fn is_agreed(&self, round: usize) -> bool {
        match self.rounds.get(round).and_then(|round| round.estimate.as_ref()) {
            Some(estimate) => estimate.stage == Stage::Answered,
            None => self.needs_in(round).is_some_and(|needs| needs.is_empty()),
        }
    }

    pub fn is_repaired(&self) -> bool {
        self.is_agreed(self.round_index()) && !self.jobs.iter().any(Job::is_open)
    }

    pub fn awaits_inspection(&self) -> bool {
        let round = self.round();
        self.ending.is_none() && round.checklist.is_some() && round.inspection.is_none()
    }

    pub fn passed_inspection(&self) -> Option<&Inspection> {
        self.round().inspection.as_ref().filter(|inspection| inspection.faults.is_empty())
    }

    pub fn did_work(&self, person: &Person) -> bool {
        self.jobs.iter().flat_map(Job::hands).any(|by| by.id == person.id)
    }

    /// Once something has been repaired, the car leaves only through the quality check.
    pub fn can_be_cancelled(&self) -> bool {
        let touched = self.jobs.iter().any(|job| job.hands().next().is_some());
        self.ending.is_none() && self.invoice.is_none() && !touched
    }

    /// Whether a fault that makes the car unsafe is undiagnosed, or lacks a repair that it needs.
    pub fn is_unsafe(&self) -> bool {
        let is_done = |need: &Need| {
            self.jobs.iter().any(|job| job.title() == need.title() && job.done_by().is_some())
        };
        let is_put_right = |diagnosis: &crate::Diagnosis| {
            diagnosis
                .needs
                .iter()
                .filter(|need| need.priority == crate::Priority::Needed)
                .all(is_done)
        };
        let mut unsafe_ones =
            self.inquiries.iter().filter(|inquiry| inquiry.concern.unsafe_to_drive);
        unsafe_ones.any(|inquiry| !inquiry.diagnosis.as_ref().is_some_and(is_put_right))
    }

    /// The fee is billed only if there was a fault to look for.
    pub fn diagnosis_charge(&self) -> Option<Charge> {
        let due = self.inquiries.iter().any(Inquiry::is_fault);
        due.then_some(Charge { labour: self.diagnosis_fee, parts: Money::ZERO })
    }

    pub fn station(&self) -> Station {
        if self.inquiries.is_empty() {
            Station::Reception
        } else if self.history.is_none() {
            Station::History
        } else if self.dispatch.is_none() {
            Station::Dispatch
        } else if !self.is_agreed(0) {
            Station::Diagnosis
        } else if !self.is_repaired() {
            Station::Repair
        } else {
            Station::Quality
        }
    }

    /// Who has something to do, given the visit's open requests. Empty while only agents work.
    pub fn waiting_on(&self, requests: &[Request]) -> Vec<Party> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let workable = self.jobs.iter().any(|job| job.is_open() && !job.awaits_parts());
        let by_record = [
            (self.estimate_at(Stage::Sent).is_some(), Party::Customer),
            (workable || self.awaits_inspection(), Party::Technician),
            (self.invoice.is_some(), Party::Advisor),
        ];
        let by_record = by_record.into_iter().filter_map(|(due, party)| due.then_some(party));
        let mut parties: Vec<Party> =
            by_record.chain(requests.iter().map(Request::party)).collect();
        parties.sort();
        parties.dedup();
        parties
    }
}
