//! The staff's gate: a person approves, edits or rejects what an agent wants to do.
//!
//! The action runs here, in the approver's transaction, with the arguments that they were shown.

use domain::{Action, Ask, Diagnosis, Outcome, RequestId, Stage, Verdict, forms::Decision, phrase};
use store::Tx;

use super::File;
use crate::{Actor, Result, actor::Who, error::outdated, input, requests::Gate};

/// Returns [`Gate::Pending`] if an edit took the action beyond the approver's authority.
pub async fn decide(
    tx: &mut Tx,
    actor: &Actor,
    id: RequestId,
    decision: &Decision,
) -> Result<Gate> {
    let (mut file, request) =
        File::open_request(tx, actor, id, &[Who::ADVISOR, Who::TECHNICIAN]).await?;
    let Ask::Approval(action) = &request.ask else { return Err(outdated()) };
    if !still_applies(&file, action) {
        return Err(outdated());
    }
    let what = request.ask.title();
    let mut gate = Gate::Done;
    match (decision, action) {
        (Decision::Approve, _) => {
            file.settle(&request, Outcome::Done).await?;
            file.note(phrase!("did-approve", what = what))?;
            run(&mut file, action).await?;
        }
        (Decision::Edit(edit), Action::SendEstimate { .. }) => {
            file.edit_draft(edit).await?;
            if actor.member().is_some_and(|member| member.role.covers(file.approver())) {
                file.settle(&request, Outcome::Done).await?;
                file.note(phrase!("did-edit-and-send"))?;
                file.send_draft()?;
            } else {
                let escalated = file.ask_to_send().await?;
                file.settle(&request, Outcome::Escalated(escalated)).await?;
                file.note(phrase!("did-escalate"))?;
                gate = Gate::Pending(escalated);
            }
        }
        (Decision::Edit(_), _) => return Err(outdated()),
        (Decision::Reject { reason }, _) => {
            let reason = input::note("reason", reason)?;
            file.note(phrase!("did-reject", what = what, reason = &reason))?;
            file.settle(&request, Outcome::Rejected { reason }).await?;
            refuse(&mut file, action).await?;
        }
    }
    file.save().await.map(|()| gate)
}

fn still_applies(file: &File<'_>, action: &Action) -> bool {
    let visit = &file.visit;
    match action {
        Action::SendEstimate { version, .. } => {
            visit.estimate_at(Stage::Draft).is_some_and(|draft| draft.version == *version)
        }
        Action::Diagnose { inquiry, .. } => {
            visit.inquiries.get(*inquiry).is_some_and(|open| open.diagnosis.is_none())
        }
        Action::MovePromise { from, .. } => {
            visit.promise.is_some_and(|promise| promise.current == *from)
        }
        Action::OrderPart(order) => visit.job(order.job).is_some_and(domain::Job::awaits_parts),
    }
}

async fn run(file: &mut File<'_>, action: &Action) -> Result<()> {
    match action {
        Action::SendEstimate { .. } => file.send_draft(),
        Action::Diagnose { inquiry, diagnosis } => {
            let by = Some(file.actor.person()?);
            file.conclude(*inquiry, Diagnosis { by, ..diagnosis.clone() }).await
        }
        Action::MovePromise { to, .. } => file.set_promise(*to),
        Action::OrderPart(order) => file.place_order(order.clone()).await,
    }
}

async fn refuse(file: &mut File<'_>, action: &Action) -> Result<()> {
    match action {
        Action::SendEstimate { .. } => file.discard_draft().await,
        Action::Diagnose { inquiry, diagnosis } => {
            if let Verdict::Cause { id: Some(cause), .. } = &diagnosis.verdict {
                file.undiagnosed(*inquiry)?.ruled_out.push(cause.clone());
            }
            Ok(())
        }
        Action::MovePromise { .. } => Ok(()),
        Action::OrderPart(order) => file.drop_job(order.job).await,
    }
}
