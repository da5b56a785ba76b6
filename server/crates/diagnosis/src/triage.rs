//! From a complaint to its concerns: text to words, words to terms, terms to statements, and
//! statements to symptoms and requests. What matches no pattern is left for a person.

mod leftovers;
mod lexicon;
mod statements;
mod words;

use domain::{Concern, Text};
pub(crate) use lexicon::Lexicon;

use crate::{
    Knowledge, Symptom,
    entries::{Pattern, Role},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Triage {
    /// One for each system with a fault, then one for each routine request.
    pub concerns: Vec<Concern>,
    /// A trip or a deadline is mentioned.
    pub urgent: bool,
}

impl Knowledge {
    pub fn triage(&self, complaint: &str) -> Triage {
        let mentions = self.lexicon.mentions(&words::split(complaint));
        let statements = statements::group(&mentions);
        let is_said = |said: &[Pattern], unless: &[String]| {
            statements.iter().any(|statement| {
                said.iter().any(|pattern| statement.fits(pattern))
                    && !unless.iter().any(|term| statement.affirms(term))
            })
        };
        let affirmed = || mentions.iter().filter(|mention| !mention.denied);

        let symptoms = self.symptoms().filter(|it| is_said(&it.said, &it.unless));
        let routines = self.routines().filter(|it| is_said(&it.said, &it.unless));
        let conditions = self.conditions().filter(|it| affirmed().any(|said| said.term == it.id));
        let ids: Vec<&String> = (symptoms.map(|symptom| &symptom.id))
            .chain(routines.map(|routine| &routine.repair))
            .chain(conditions.map(|condition| &condition.id))
            .collect();
        Triage {
            concerns: self.concerns(|id| ids.contains(&id)),
            urgent: affirmed().any(|mention| mention.role == Role::Urgency),
        }
    }

    /// The concerns that triage would build from these symptoms, conditions and routine repairs.
    /// The error is the first id that is none of those.
    pub fn concerns_of(&self, ids: &[String]) -> Result<Vec<Concern>, String> {
        let is_known = |id: &str| {
            self.symptom(id).is_some() || self.condition(id).is_some() || self.routine(id).is_some()
        };
        match ids.iter().find(|id| !is_known(id)) {
            Some(unknown) => Err(unknown.clone()),
            None => Ok(self.concerns(|id| ids.contains(id))),
        }
    }

    fn concerns(&self, is_present: impl Fn(&String) -> bool) -> Vec<Concern> {
        let present = || self.symptoms().filter(|symptom| is_present(&symptom.id));
        let is_replaced = |id| present().any(|symptom| symptom.replaces.contains(id));
        let mut symptoms: Vec<_> = present().filter(|it| !is_replaced(&it.id)).collect();
        symptoms.sort_by_key(|symptom| symptom.system);

        let faults = symptoms.chunk_by(|a, b| a.system == b.system);
        let faults = faults.map(|symptoms| self.fault(symptoms, &is_present));
        let requests = self.routines().filter(|routine| is_present(&routine.repair));
        faults.chain(requests.filter_map(|routine| self.request(&routine.repair))).collect()
    }

    fn fault(&self, symptoms: &[&Symptom], is_present: impl Fn(&String) -> bool) -> Concern {
        // A condition goes to the concerns that it bears on, wherever in the complaint it stood.
        let matters = |condition: &String| {
            let mut causes = self.causes().filter(|cause| cause.conditions.contains_key(condition));
            causes.any(|cause| symptoms.iter().any(|it| cause.symptoms.contains_key(&it.id)))
        };
        let conditions = self.conditions().map(|condition| &condition.id);
        let (en, zh): (Vec<_>, Vec<_>) =
            symptoms.iter().map(|it| (it.name.en.as_str(), it.name.zh.as_str())).unzip();
        Concern {
            symptoms: symptoms.iter().map(|symptom| symptom.id.clone()).collect(),
            conditions: conditions.filter(|id| is_present(id) && matters(id)).cloned().collect(),
            system: symptoms.first().map(|symptom| symptom.system),
            title: Text { en: en.join("; "), zh: zh.join("；") },
            routine: None,
            unsafe_to_drive: symptoms.iter().any(|symptom| symptom.unsafe_to_drive),
        }
    }

    fn request(&self, repair: &str) -> Option<Concern> {
        let repair = self.repair(repair)?;
        Some(Concern {
            symptoms: Vec::new(),
            conditions: Vec::new(),
            system: Some(repair.system),
            title: repair.name.clone(),
            routine: Some(repair.id.clone()),
            unsafe_to_drive: false,
        })
    }
}
