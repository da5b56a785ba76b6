//! Finishing a consented job, or giving it up.

use domain::{Job, JobId, JobState, LogKind, VisitId, phrase, tracking::Voice};
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    input,
};

pub async fn complete(tx: &mut Tx, actor: &Actor, visit: VisitId, id: JobId) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::TECHNICIAN]).await?;
    let title = file.workable(id)?.title();
    file.fit_parts(id).await?;
    file.stop_clocks(Some(id)).await?;
    file.claim_if_unassigned().await?;
    file.job_mut(id)?.state = JobState::Done { by: actor.person()?, at: file.tx.now() };
    file.note(phrase!("did-complete", job = title.clone()))?;
    file.tell(Voice::Technician, phrase!("tell-job-done", job = title))?;
    file.save().await
}

/// Gives up a consented job, because the shop cannot do it or the customer has changed their mind.
pub async fn drop_job(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    id: JobId,
    reason: &str,
) -> Result<()> {
    let mut file = File::open_in_work(tx, actor, visit, &[Who::ADVISOR]).await?;
    let job = file.visit.job(id).filter(|job| job.is_open()).ok_or_else(outdated)?;
    let what = phrase!("did-drop", job = job.title(), reason = input::note("reason", reason)?);
    file.log(LogKind::Consent, what, Some(job.charge().amount())).await?;
    file.drop_jobs(&[id]).await?;
    file.save().await
}

impl File<'_> {
    /// The job, if it may be worked on now.
    pub(super) fn workable(&self, id: JobId) -> Result<&Job> {
        let job = self.visit.job(id).ok_or_else(outdated)?;
        let reason = match &job.state {
            _ if self.visit.is_workable(job) => return Ok(job),
            JobState::Done { by, .. } => phrase!("refused-already-decided", name = &by.name),
            _ if job.awaits_parts() => phrase!("refused-parts-awaited", job = job.title()),
            _ if self.visit.away => phrase!("refused-car-away"),
            _ => phrase!("refused-no-consent", job = job.title()),
        };
        Err(refused(reason))
    }

    /// They are not billed.
    pub(super) async fn drop_jobs(&mut self, jobs: &[JobId]) -> Result<()> {
        for &id in jobs {
            let news = phrase!("tell-job-dropped", job = self.job_mut(id)?.title());
            self.tell(Voice::Advisor, news)?;
            for successor in self.visit.jobs.iter_mut().filter(|job| job.replaces == Some(id)) {
                successor.replaces = None;
            }
        }
        self.close_jobs(jobs, JobState::Dropped).await
    }

    pub(super) fn job_mut(&mut self, id: JobId) -> Result<&mut Job> {
        self.visit.jobs.iter_mut().find(|job| job.id == id).ok_or_else(outdated)
    }
}
