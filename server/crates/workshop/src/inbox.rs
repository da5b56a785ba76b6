//! What waits for a person's decision, and what customers have still to be told.

use domain::{
    Ask, Member, Minutes, News, Request, Role, Shop, Time, VisitId,
    views::{Inbox, ToTell, Waiting},
};
use store::{Conn, Tx};

use crate::{
    Actor, Result,
    actor::Who,
    board,
    hours::Calendar,
    paging, requests, shops,
    visit::{self, File},
};

/// The approvals that the reader may decide, whoever's car it is.
pub async fn view(conn: &mut Conn, actor: &Actor) -> Result<Inbox> {
    actor.require(&[Who::AnyStaff])?;
    let (shop, now) = (shops::get(conn, actor).await?, conn.now());
    let mut open = requests::open_in(conn, shop.id).await?;
    open.retain(|request| matches!(request.ask, Ask::Approval(_)) && actor.covers(request.role));
    // The manager's own come first.
    let is_theirs = |request: &Request| {
        actor.member().is_some_and(|member| is_for(member, &shop, request, now))
    };
    open.sort_by_key(|request| !is_theirs(request));
    let more = open.len().saturating_sub(paging::PAGE as usize);

    let mut approvals = Vec::new();
    for request in open.into_iter().take(paging::PAGE as usize) {
        approvals.push(Waiting {
            minutes: (now.0 - request.opened_at.0) / 60_000,
            overdue: is_overdue(&shop, &request, now),
            evidence: visit::view(conn, actor, request.visit).await?,
            request,
        });
    }
    let messages =
        if actor.covers(Role::Advisor) { messages(conn, &shop).await? } else { Vec::new() };
    Ok(Inbox { approvals, more, messages })
}

/// Those that are due. In quiet hours only a warning is, unless the customer is in the building.
pub(crate) fn to_tell<'v>(
    shop: &Shop,
    visit: &'v domain::Visit,
    now: Time,
) -> impl Iterator<Item = domain::Message> + use<'v> {
    let is_quiet = !visit.waiting && Calendar::of(&shop.settings).after_quiet_hours(now) > now;
    let messages = visit.messages.iter().copied();
    messages.filter(move |message| message.due <= now && !(is_quiet && message.news.can_wait()))
}

async fn messages(conn: &mut Conn, shop: &Shop) -> Result<Vec<ToTell>> {
    let (now, mut due) = (conn.now(), Vec::new());
    for board::Row { record, owner, phone, vehicle } in board::in_the_shop(conn, shop.id).await? {
        due.extend(to_tell(shop, &record.0, now).map(|message| ToTell {
            route: record.0.route,
            waiting: record.0.waiting,
            visit: record.0.id,
            car: format!("{} {}", vehicle.label(), vehicle.plate),
            customer: owner.clone(),
            phone: phone.clone(),
            message,
        }));
    }
    due.sort_by_key(|it| (it.message.news.can_wait(), it.message.due));
    Ok(due)
}

/// The customer has been told, by whatever means.
pub async fn told(tx: &mut Tx, actor: &Actor, visit: VisitId, news: News) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::ADVISOR]).await?;
    if file.has_told(news) {
        file.close_letter(&domain::desk::Letter::News(news), domain::desk::Delivery::ByHand)
            .await?;
        file.note(domain::phrase!("did-tell", news = news.phrase()))?;
    }
    file.save().await
}

fn is_for(member: &Member, shop: &Shop, request: &Request, now: Time) -> bool {
    member.role == request.role || is_overdue(shop, request, now)
}

/// Whether an approval has waited so long that it is the manager's too. Silence never approves it.
pub(crate) fn is_overdue(shop: &Shop, request: &Request, now: Time) -> bool {
    let patience = Minutes(shop.settings.policy.escalate_after.into());
    matches!(request.ask, Ask::Approval(_))
        && Calendar::of(&shop.settings).after_working(request.opened_at, patience) <= now
}
