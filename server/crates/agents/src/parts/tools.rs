use domain::{Grade, Inquiry, Phrase, Priority, Text, phrase};
use runtime::{Lookup, Task, ToolError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Conn;
use workshop::visit::estimate::{self, Draft};

use crate::{
    Crew,
    tools::{OrRefusal, names, record, scope},
};

names! { FindParts = "find_parts" }

/// List the jobs to be quoted, with the shop's options for each part, cheapest first.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct FindParts {}

#[derive(Serialize, Deserialize)]
pub(super) struct Found {
    pub(super) jobs: Vec<Job>,
    pub(super) can_return_to_diagnosis: bool,
    /// With original parts, the whole bill would pass what the customer means to spend.
    pub(super) over_budget: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) priority: Priority,
    pub(super) parts: Vec<Part>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    pub(super) name: Text,
    pub(super) options: Vec<PartOption>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PartOption {
    pub(super) number: String,
    pub(super) grade: Grade,
    pub(super) in_stock: bool,
    price: String,
}

impl Lookup<Crew> for FindParts {
    type Output = Found;

    async fn look(
        self,
        _: &Crew,
        task: &Task,
        conn: &mut Conn,
    ) -> Result<(Phrase, Found), ToolError> {
        let (actor, _) = scope(task);
        let visit = record(conn, task).await?;
        let mut jobs = Vec::new();
        for (index, need) in
            visit.needs_in(visit.round_index()).unwrap_or_default().into_iter().enumerate()
        {
            let mut parts = Vec::new();
            for part in need.parts {
                let items = estimate::parts_for(conn, &actor, &visit, &part, need.position)
                    .await
                    .or_refusal()?;
                let options = items.into_iter().map(|item| PartOption {
                    in_stock: item.has(part.quantity),
                    price: item.price.to_string(),
                    number: item.number,
                    grade: item.grade,
                });
                parts.push(Part { options: options.collect(), name: part.name });
            }
            jobs.push(Job { index, name: need.name.en, priority: need.priority, parts });
        }
        let options = || jobs.iter().flat_map(|job| &job.parts).flat_map(|part| &part.options);
        let in_stock = options().filter(|option| option.in_stock).count();
        let summary = phrase!(
            "observed-parts",
            jobs = jobs.len(),
            options = options().count(),
            in_stock = in_stock
        );
        let can_return_to_diagnosis =
            visit.round_index() == 0 && visit.inquiries.iter().any(Inquiry::is_fault);
        let originals = jobs
            .iter()
            .flat_map(|job| &job.parts)
            .filter_map(|part| part.options.iter().find(|option| option.grade == Grade::Oem));
        let draft = Draft {
            parts: originals.map(|option| option.number.clone()).collect(),
            ..Draft::default()
        };
        let over_budget = match visit.budget {
            Some(budget) => {
                estimate::preview(conn, &actor, &visit, &draft).await.or_refusal()?.1 > budget
            }
            None => false,
        };
        Ok((summary, Found { jobs, can_return_to_diagnosis, over_budget }))
    }
}
