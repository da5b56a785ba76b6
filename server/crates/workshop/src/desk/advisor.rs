//! The advisor's side of a conversation.

use domain::{
    ConversationId,
    desk::{ConversationLine, ConversationView, DeskView, ErrandKind, Letter, Speaker},
    phrase,
};
use store::{Conn, Stream, Tx};

use super::{appointments, spending, thread::Thread};
use crate::{Actor, Result, actor::Who, input, paging::PAGE, shops};

/// That need a person. There are more only if nobody has looked for days.
const MOST_WAITING: i64 = 100;
/// Someone who wrote this lately is taken to be watching, and gets no letter.
const WATCHING: domain::Minutes = domain::Minutes(3);

pub async fn overview(conn: &mut Conn, actor: &Actor) -> Result<DeskView> {
    let (mut conversations, shop) = (waiting(conn, actor).await?, shops::get(conn, actor).await?);
    let query = conn.query(
        "SELECT id FROM conversations WHERE shop = $1 AND spoke_at IS NOT NULL AND urgency IS NULL
         ORDER BY spoke_at DESC LIMIT $2",
    );
    for (id,) in query.bind(shop.id).bind(PAGE).all().await? {
        conversations.push(super::load(conn, actor, id).await?.line());
    }
    let mut expected = appointments::expected(conn, &shop).await?;
    let more_expected = expected.len() > appointments::MOST_LISTED;
    expected.truncate(appointments::MOST_LISTED);
    let model_calls_today = spending::calls_today(conn, &shop).await?;
    Ok(DeskView { conversations, expected, more_expected, model_calls_today })
}

/// Those with an errand: the most pressing first, and then the oldest.
pub async fn waiting(conn: &mut Conn, actor: &Actor) -> Result<Vec<ConversationLine>> {
    actor.require(&[Who::ADVISOR, Who::Operator])?;
    let query = conn.query(
        "SELECT id FROM conversations WHERE shop = $1 AND urgency IS NOT NULL
         ORDER BY urgency, id LIMIT $2",
    );
    let mut lines = Vec::new();
    for (id,) in query.bind(actor.shop()).bind(MOST_WAITING).all().await? {
        lines.push(super::load(conn, actor, id).await?.line());
    }
    lines.sort_by_key(|line| line.errands.first().map(|errand| (errand.kind, errand.at)));
    Ok(lines)
}

pub async fn view(conn: &mut Conn, actor: &Actor, id: ConversationId) -> Result<ConversationView> {
    actor.require(&[Who::ADVISOR, Who::Operator])?;
    Ok(ConversationView {
        about: super::load(conn, actor, id).await?.line(),
        lines: conn.events_after(&Stream::chat(id), 0).await?,
        steps: conn.events_after(&Stream::scope(id.into()), 0).await?,
    })
}

/// Writing takes the conversation over.
pub async fn write(tx: &mut Tx, actor: &Actor, id: ConversationId, typed: &str) -> Result<()> {
    let mut thread = Thread::open(tx, actor, id, &[Who::ADVISOR]).await?;
    thread.quote(Speaker::Advisor(actor.person()?.name), &input::note("message", typed)?)?;
    thread.give_to_advisor();
    thread.record().errands.retain(|errand| errand.kind != ErrandKind::Person);
    let is_watching = thread.with.spoke_at.is_some_and(|at| thread.tx.now() < at + WATCHING);
    if !is_watching && !thread.with.phone().is_empty() {
        thread.post(&Letter::Reply).await?;
    }
    thread.save().await
}

pub async fn hand_back(tx: &mut Tx, actor: &Actor, id: ConversationId) -> Result<()> {
    let mut thread = Thread::open(tx, actor, id, &[Who::ADVISOR]).await?;
    if std::mem::take(&mut thread.record().with_advisor) {
        thread.record().errands.retain(|errand| errand.kind != ErrandKind::Person);
        thread.go_on_with(None);
        thread.say(phrase!("chat-handed-back"))?;
    }
    thread.save().await
}

pub async fn close_errand(
    tx: &mut Tx,
    actor: &Actor,
    id: ConversationId,
    kind: ErrandKind,
) -> Result<()> {
    let mut thread = Thread::open(tx, actor, id, &[Who::ADVISOR]).await?;
    thread.record().errands.retain(|errand| errand.kind != kind);
    thread.save().await
}
