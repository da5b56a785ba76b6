//! The customer's gate: consent to work and price, job by job. No agent can give it.

use domain::{
    Action, Arg, Ask, JobId, JobState, Money, PartLine, Problem, Stage, phrase, tracking::Voice,
};
use store::Tx;

use super::File;
use crate::{Actor, Result, actor::Who, error::refused, stock, vehicles};

/// Stands for the diagnosis fee among the consents, whose other rows name real jobs.
pub(crate) const DIAGNOSIS: JobId = JobId(0);

/// Answers the estimate of this version, once. The jobs not named are declined.
pub async fn give(tx: &mut Tx, actor: &Actor, version: u32, wanted: &[JobId]) -> Result<()> {
    let Actor::Customer { visit, .. } = actor else { return Err(Problem::Forbidden.into()) };
    let mut file = File::open(tx, actor, *visit, &[Who::Customer]).await?;
    let round = file.visit.round_index();
    let all_offered = wanted.iter().all(|id| file.visit.jobs_in(round).any(|job| job.id == *id));
    let estimate = file.visit.round_mut().estimate.as_mut();
    let Some(estimate) =
        estimate.filter(|sent| sent.stage == Stage::Sent && sent.version == version && all_offered)
    else {
        return Err(refused(phrase!("refused-estimate-changed")));
    };
    estimate.stage = Stage::Answered;
    let ready_by = estimate.ready_by;

    let mut answers = Vec::new();
    for job in file.visit.jobs.iter_mut().filter(|job| job.round == round) {
        job.state = if wanted.contains(&job.id) { JobState::Consented } else { JobState::Declined };
        answers.push(job.clone());
    }
    let customer = vehicles::get(file.tx, file.shop.id, file.visit.vehicle).await?.customer;
    for job in &answers {
        record(&mut file, job.id, version, job.is_open(), job.charge().amount(), &customer.name)
            .await?;
    }

    answers.retain(domain::Job::is_open);
    if answers.is_empty() {
        file.note(phrase!("did-decline-all"))?;
        file.tell(Voice::Advisor, phrase!("tell-declined-all"))?;
        return file.save().await;
    }
    let titles: Arg = answers.iter().map(domain::Job::title).collect();
    let total = file.shop.settings.tax.totals(answers.iter().map(domain::Job::charge).sum()).total;
    file.note(phrase!("did-consent", jobs = titles.clone(), total = total))?;
    file.tell(Voice::Advisor, phrase!("tell-consented", jobs = titles, total = total))?;

    // The advisor approved that time with the estimate. With fewer jobs, less of it may be needed.
    let ready_by = ready_by.min(file.forecast().await?.to_promise);
    if ready_by > file.tx.now()
        && file.visit.promise.is_none_or(|promise| promise.current < ready_by)
    {
        file.set_promise(ready_by)?;
        file.withdraw(|ask| matches!(ask, Ask::Approval(Action::MovePromise { .. }))).await?;
    }
    let parts: Vec<_> =
        answers.iter().flat_map(|job| &job.parts).filter_map(PartLine::stock_part).collect();
    stock::lock(file.tx, parts).await?;
    file.supply(&answers).await?;
    file.save().await
}

pub(super) async fn record_for_diagnosis(file: &mut File<'_>, customer: &str) -> Result<()> {
    record(file, DIAGNOSIS, 0, true, file.visit.diagnosis_fee, customer).await
}

async fn record(
    file: &mut File<'_>,
    job: JobId,
    version: u32,
    granted: bool,
    amount: Money,
    by: &str,
) -> Result<()> {
    let now = file.tx.now();
    file.tx
        .query(
            "INSERT INTO consents (shop, visit, job, estimate, granted, amount, given_by, taken_by, at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(file.shop.id)
        .bind(file.visit.id)
        .bind(i64::from(job.0))
        .bind(i64::from(version))
        .bind(granted)
        .bind(amount)
        .bind(by)
        .bind(file.actor.member().map(|member| member.id))
        .bind(now)
        .execute()
        .await?;
    Ok(())
}
