//! The board: what needs me now, and where every car stands.

use domain::{Arg, Party, Station, views::Card};
use leptos::prelude::*;
use strum::VariantArray;

use super::settings::BudgetWarnings;
use crate::{
    api::shop,
    components::*,
    live::{ConnectionState, follow_shop},
    words::{day_and_time, say},
};

/// The cars, and the conversations and the number of letters that need a person.
type Loaded = (Vec<Card>, (Vec<domain::desk::ConversationLine>, i64));

async fn fetch() -> crate::api::Outcome<Loaded> {
    Ok((shop::board().await?, crate::api::desk::errands().await?))
}

#[component]
pub fn Board() -> impl IntoView {
    let board = Resource::new(|| (), |()| fetch());
    view! {
        <StaffPage title=t!("nav-board")>
            {loaded(board, |board| view! { <LiveBoard board /> })}
        </StaffPage>
    }
}

#[component]
fn LiveBoard(board: Loaded) -> impl IntoView {
    let (board, connection) = follow_shop(board, fetch);
    let errands = Memo::new(move |_| board.read().1.0.clone());
    let unsent = Memo::new(move |_| board.read().1.1);
    let unsent = move || {
        let count = Some(unsent.get()).filter(|count| *count > 0)?;
        Some(
            view! { <p class="banner warning"><a href="/outbox">{t!("outbox-unsent", count = count)}</a></p> },
        )
    };
    // Each list is redrawn only when it changes, so a colleague's work does not move anyone's focus.
    // It is then drawn afresh, so that a link which is being pressed cannot become another car's.
    let those = move |keep: Box<dyn Fn(&Card) -> bool + Send + Sync>| {
        Memo::new(move |_| {
            board.read().0.iter().filter(|card| keep(card)).cloned().collect::<Vec<_>>()
        })
    };

    let mine = those(Box::new(|card| !card.todo.is_empty()));
    let todo = move || match mine.get() {
        none if none.is_empty() && errands.read().is_empty() => {
            view! { <p class="empty">{t!("board-nothing-for-you")}</p> }.into_any()
        }
        cards => view! { <ul class="todo">{cards.into_iter().map(todo_row).collect_view()}</ul> }
            .into_any(),
    };
    let columns = Station::VARIANTS.iter().map(move |&station| {
        let cards = those(Box::new(move |card| card.station == station));
        view! {
            <section class="column" aria-label=say(&station.name())>
                <h3>{say(&station.name())} <span class="tag">{move || cards.read().len()}</span></h3>
                {move || afresh(cards.get().into_iter().map(car).collect_view())}
            </section>
        }
    });
    view! {
        <ConnectionState connection />
        <BudgetWarnings follows=board />
        <h1>{t!("board-needs-you")}</h1>
        {unsent}
        <div class="card flush">{move || afresh(super::desk::conversations(errands.get()))} {move || afresh(todo())}</div>
        <h2>{t!("board-in-the-shop")}</h2>
        <div class="board">{columns.collect_view()}</div>
    }
}

fn todo_row(card: Card) -> impl IntoView {
    view! {
        <li>
            <a href=format!("/visits/{}", card.id)>
                <span><strong>{card.vehicle.clone()}</strong> " " <span class="plate">{card.plate.clone()}</span></span>
                <span class="stack tight">{card.todo.iter().map(|todo| view! { <span>{say(todo)}</span> }).collect_view()}</span>
                {promise(&card)}
                <Icon name="arrow" />
            </a>
        </li>
    }
}

fn car(card: Card) -> impl IntoView {
    view! {
        <a class="card car" class:late=card.late href=format!("/visits/{}", card.id)>
            <strong>{card.vehicle.clone()}</strong>
            <span><span class="plate">{card.plate.clone()}</span> " " <span class="muted">{format!("#{}", card.number)}</span></span>
            <span class="clamp">{card.complaint.clone()}</span>
            {card.technician.clone().map(|technician| view! { <span class="muted">{technician.name}</span> })}
            {promise(&card)}
            {card.unsafe_to_drive.then(|| view! { <span class="tag danger">{t!("record-unsafe")}</span> })}
            {card.comeback.then(|| view! { <span class="tag danger">{t!("comeback")}</span> })}
            {card.away.then(|| view! { <span class="tag">{t!("return-away")}</span> })}
            <span class="tag accent">{waiting_for(&card.waiting_on)}</span>
        </a>
    }
}

pub(super) fn promise(card: &Card) -> impl IntoView + use<> {
    let late = card.late.then(|| view! { <span class="tag danger">{t!("board-late")}</span> });
    view! { <span class="muted">{card.promise.map(day_and_time)} " " {late}</span> }
}

pub(super) fn waiting_for(parties: &[Party]) -> String {
    match parties {
        [] => t!("waiting-for-agents"),
        _ => t!("waiting-for", parties = parties.iter().map(|party| party.name()).collect::<Arg>()),
    }
}
