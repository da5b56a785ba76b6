//! Understanding the complaint, and looking up the car's past.

use domain::{
    Arg, Ask, Concern, Diagnosis, Inquiry, Need, Odometer, Outcome, Phrase, RequestId, Role,
    Verdict, VisitId, phrase, tracking::Voice,
};
use store::Tx;

use super::{File, check_in::read_odometer};
use crate::{
    Actor, Result,
    actor::Who,
    error::outdated,
    input::{self, Form},
    vehicles,
};

pub async fn ask_customer(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    text: Phrase,
) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    file.tell(Voice::Advisor, text.clone())?;
    let request = file.ask(Role::Advisor, Ask::Question { text }).await?;
    file.save().await.map(|()| request)
}

/// Answers a question to the customer, or closes a complaint that the advisor has taken up with them.
pub async fn answer(tx: &mut Tx, actor: &Actor, id: RequestId, typed: &str) -> Result<()> {
    let (mut file, request) =
        File::open_request(tx, actor, id, &[Who::ADVISOR, Who::Customer]).await?;
    let text = input::note("answer", typed)?;
    match request.ask {
        Ask::Question { .. } => {
            file.tell(Voice::Advisor, phrase!("tell-answer-noted", answer = &text))?;
            file.note(phrase!("did-answer", answer = &text))?;
            file.visit.answers.push(text.clone());
            file.settle(&request, Outcome::Answered { text }).await?;
        }
        Ask::FollowUp { inquiry } => {
            let by = Some(actor.person()?);
            file.note(phrase!("did-follow-up", note = &text))?;
            file.settle(&request, Outcome::Done).await?;
            let verdict = Verdict::FollowedUp { note: text };
            file.conclude(inquiry, Diagnosis { verdict, needs: Vec::new(), by }).await?;
        }
        _ => return Err(outdated()),
    }
    file.save().await
}

/// Each concern comes with its work if it is a routine request, which needs no diagnosis.
pub async fn record_concerns(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    concerns: Vec<(Concern, Option<Need>)>,
    urgent: bool,
) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    if !file.visit.inquiries.is_empty() || concerns.is_empty() {
        return Err(outdated());
    }
    let titles: Arg = concerns.iter().map(|(concern, _)| &concern.title).collect();
    file.tell(Voice::Advisor, phrase!("tell-concerns", concerns = titles))?;
    if concerns.iter().any(|(concern, _)| concern.unsafe_to_drive) {
        file.tell(Voice::Advisor, phrase!("tell-do-not-drive"))?;
    }
    file.visit.urgent = urgent;
    for (concern, routine) in concerns {
        let diagnosis = routine.map(|need| Diagnosis {
            verdict: Verdict::Requested,
            needs: vec![need],
            by: None,
        });
        file.visit.inquiries.push(Inquiry { diagnosis, ..Inquiry::new(concern) });
    }
    file.withdraw(|ask| matches!(ask, Ask::Question { .. })).await?;
    file.save().await
}

pub async fn query_mileage(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    last: Odometer,
) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    let request = file.ask(Role::Advisor, Ask::Mileage { last }).await?;
    file.save().await.map(|()| request)
}

/// The same reading again is an answer too: odometers get replaced, and old records can be wrong.
pub async fn confirm_mileage(tx: &mut Tx, actor: &Actor, id: RequestId, typed: &str) -> Result<()> {
    let (mut file, request) = File::open_request(tx, actor, id, &[Who::ADVISOR]).await?;
    let (Ask::Mileage { .. }, Some(entered)) = (&request.ask, file.visit.odometer) else {
        return Err(outdated());
    };
    let mut form = Form::default();
    let odometer = read_odometer(&mut form, typed, entered.unit);
    form.finish()?;
    file.visit.odometer = Some(odometer);
    file.settle(&request, Outcome::Done).await?;
    file.note(phrase!("did-confirm-mileage", reading = odometer.phrase()))?;
    file.save().await
}

/// Copies the car's service history into the visit, and returns how many lines it has.
pub async fn record_history(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<usize> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    let history = vehicles::history(file.tx, actor, visit).await?;
    let latest = history.iter().find(|entry| !entry.declined);
    let news = latest.map_or(phrase!("tell-no-history"), |latest| {
        phrase!("tell-history", latest = latest.title())
    });
    file.tell(Voice::Advisor, news)?;
    let lines = history.len();
    file.visit.history = Some(history);
    file.save().await.map(|()| lines)
}
