//! The analyst's reports: asking for one, reading it, and what the analyst may write in it.

mod attachment;
pub mod writing;

use domain::{
    Language, Minutes, Phrase, Problem, ReportId, Time,
    analysis::{Asked, LONGEST_QUESTION, Report, ReportLine, ReportState, ReportView},
    figures::Selection,
    phrase,
    views::Page,
};
use store::{Conn, Json, Message, Stream, Tx, new_id};

pub use self::attachment::{Attachment, Table};
use crate::{
    Actor, Result, actor::Who, books, error::refused, input::Form, paging, shops, simulated,
};

const MOST_AT_ONCE: i64 = 3;
/// In any 24 hours.
const MOST_QUESTIONS: i64 = 100;

/// So that a file need not be read for someone who may not ask.
pub fn permit(actor: &Actor) -> Result<()> {
    actor.require(&[Who::MANAGER])
}

pub async fn ask(
    tx: &mut Tx,
    actor: &Actor,
    typed: &str,
    language: Language,
    attachment: Option<Attachment>,
) -> Result<ReportId> {
    permit(actor)?;
    let mut form = Form::default();
    let text = form.text("question", typed, LONGEST_QUESTION);
    form.finish()?;
    let (shop, since) = (shops::lock(tx, actor).await?, tx.now() + Minutes::days(-1));
    let query =
        tx.query("SELECT COUNT(*), COUNT(ended_at) FROM reports WHERE shop = $1 AND asked_at > $2");
    let (asked, ended): (i64, i64) = query.bind(shop.id).bind(since).one().await?;
    if asked - ended >= MOST_AT_ONCE {
        return Err(refused(phrase!("report-busy", most = MOST_AT_ONCE)));
    } else if asked >= MOST_QUESTIONS {
        return Err(refused(phrase!("report-too-many", most = MOST_QUESTIONS)));
    }
    begin(tx, actor, Asked::Question { text, by: actor.person()?.name }, language, attachment).await
}

/// Last week, if anything was invoiced in it and it has no report yet.
pub async fn week_due(conn: &mut Conn, actor: &Actor) -> Result<Option<Asked>> {
    actor.require(&[Who::Operator])?;
    let shop = actor.shop();
    if simulated::past(conn, shop).await?.is_some_and(|past| !past.is_played()) {
        return Ok(None);
    }
    let selection = Selection { period: "last_week".into(), ..Selection::default() };
    let week = books::open(conn, actor, &selection).await?.setting.span;
    let query = conn.query(
        "SELECT number FROM invoices WHERE shop = $1 AND issued_at >= $2 AND issued_at < $3
           AND NOT EXISTS (SELECT 1 FROM reports WHERE shop = $1 AND week = $4) LIMIT 1",
    );
    let query = query.bind(shop).bind(week.start).bind(week.end).bind(&week.first);
    let is_due = query.optional::<(i64,)>().await?.is_some();
    Ok(is_due.then_some(Asked::Week { first: week.first, last: week.last }))
}

/// Any node may call it. Only the first begins a report.
pub async fn begin_weekly(tx: &mut Tx, actor: &Actor) -> Result<Option<ReportId>> {
    let shop = shops::lock(tx, actor).await?;
    let Some(week) = week_due(tx, actor).await? else { return Ok(None) };
    begin(tx, actor, week, shop.settings.language, None).await.map(Some)
}

async fn begin(
    tx: &mut Tx,
    actor: &Actor,
    asked: Asked,
    language: Language,
    attachment: Option<Attachment>,
) -> Result<ReportId> {
    let week = if let Asked::Week { first, .. } = &asked { Some(first.clone()) } else { None };
    let report = Report {
        id: new_id(),
        asked,
        asked_at: tx.now(),
        language,
        attachment: attachment.as_ref().map(|file| file.name.clone()),
        state: ReportState::Working,
        exhibits: Vec::new(),
        gaps: Vec::new(),
        answer: Vec::new(),
        conflicts: Vec::new(),
    };
    let insert = tx.query(
        "INSERT INTO reports (id, shop, asked_at, week, question, record, sheet) VALUES ($1, $2, $3, $4, $5, $6, $7)",
    );
    let insert = insert.bind(report.id).bind(actor.shop()).bind(report.asked_at).bind(week);
    let insert = insert.bind(Json(report.asked.title())).bind(Json(&report));
    insert.bind(attachment.map(Json)).execute().await?;
    tx.enqueue(Message::Reconcile(report.id.into()));
    tx.touch(&Stream::board(actor.shop()));
    Ok(report.id)
}

/// The latest first.
pub async fn list(conn: &mut Conn, actor: &Actor, page: u32) -> Result<Page<ReportLine>> {
    permit(actor)?;
    let query = conn.query(
        "SELECT id, question, asked_at, ended_at FROM reports WHERE shop = $1 ORDER BY asked_at DESC, id DESC LIMIT $2 OFFSET $3",
    );
    let query =
        query.bind(actor.shop()).bind(paging::PAGE + 1).bind(i64::from(page) * paging::PAGE);
    let rows: Vec<(ReportId, Json<Phrase>, Time, Option<Time>)> = query.all().await?;
    let lines = rows.into_iter().map(|(id, Json(title), asked_at, ended_at)| ReportLine {
        id,
        title,
        asked_at,
        is_working: ended_at.is_none(),
    });
    Ok(paging::page(lines.collect()))
}

pub async fn view(conn: &mut Conn, actor: &Actor, id: ReportId) -> Result<ReportView> {
    permit(actor)?;
    let report = load(conn, actor, id, false).await?;
    Ok(ReportView { report, steps: conn.events_after(&Stream::scope(id.into()), 0).await? })
}

/// The attached file, as it was read.
pub async fn attachment(conn: &mut Conn, actor: &Actor, id: ReportId) -> Result<Attachment> {
    actor.require(&[Who::MANAGER, Who::Analyst])?;
    let query =
        conn.query("SELECT sheet FROM reports WHERE id = $1 AND shop = $2 AND sheet IS NOT NULL");
    let (Json(sheet),) =
        query.bind(id).bind(actor.shop()).optional().await?.ok_or(Problem::NotFound)?;
    Ok(sheet)
}

async fn load(conn: &mut Conn, actor: &Actor, id: ReportId, lock: bool) -> Result<Report> {
    let query = conn.query("SELECT record FROM reports WHERE id = $1 AND shop = $2");
    let query = query.bind(id).bind(actor.shop());
    let query = if lock { query.locked() } else { query };
    let (Json(report),) = query.optional().await?.ok_or(Problem::NotFound)?;
    Ok(report)
}
