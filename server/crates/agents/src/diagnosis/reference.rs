//! The fault knowledge, for a person who works without the agents.

use domain::{Finding, Need, Position, Problem, Text, phrase, views::KnownCause};
use workshop::visit::diagnosis::Reference;

use crate::Crew;

impl Reference for Crew {
    fn causes(&self) -> Vec<KnownCause> {
        let known = self.knowledge.causes().map(|cause| KnownCause {
            id: cause.id.clone(),
            name: cause.name.clone(),
            system: cause.system,
            per_wheel: self.knowledge.is_per_wheel(cause),
        });
        known.collect()
    }

    fn work_for(
        &self,
        cause: &str,
        findings: &[Finding],
        position: Option<Position>,
    ) -> Result<(Text, Vec<Need>), Problem> {
        let cause =
            self.knowledge.cause(cause).ok_or(Problem::field("cause", phrase!("field-choose")))?;
        let per_wheel = self.knowledge.is_per_wheel(cause);
        let position = position.filter(|position| per_wheel && Position::WHEELS.contains(position));
        if per_wheel
            && position.is_none()
            && findings.iter().all(|finding| finding.position.is_none())
        {
            return Err(Problem::field("position", phrase!("field-which-wheel")));
        }
        Ok((cause.name.clone(), self.knowledge.needs(cause, findings, position)))
    }

    fn repair(&self, id: &str, position: Option<Position>) -> Option<Need> {
        Some(Need { position, ..self.knowledge.routine_need(id)? })
    }

    fn requested(&self, said: &str) -> Vec<Need> {
        let concerns = self.knowledge.triage(said).concerns;
        concerns.into_iter().filter_map(|concern| self.repair(&concern.routine?, None)).collect()
    }
}
