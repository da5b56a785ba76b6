//! A technician's cars, on a phone: which is next, and what may I do on it?

use domain::views::Queued;
use leptos::prelude::*;

use super::board::{promise, waiting_for};
use crate::{
    api::floor,
    components::*,
    live::{ConnectionState, follow_shop},
    words::say,
};

#[component]
pub fn Queue() -> impl IntoView {
    let queue = Resource::new(|| (), |()| floor::queue());
    let show = |queue: Vec<Queued>| {
        let (queue, connection) = follow_shop(queue, floor::queue);
        let queue = Memo::new(move |_| queue.get());
        view! {
            <ConnectionState connection />
            <Show when=move || queue.read().is_empty()><p class="card empty">{t!("queue-empty")}</p></Show>
            {move || afresh(queue.get().into_iter().map(car).collect_view())}
        }
    };
    view! {
        <StaffPage title=t!("nav-queue")>
            <div class="narrow stack"><h1>{t!("nav-queue")}</h1>{loaded(queue, show)}</div>
        </StaffPage>
    }
}

fn car(Queued { card, bay, jobs, clocked_on }: Queued) -> impl IntoView {
    let call = Call::new();
    let asked: Vec<_> = card
        .todo
        .iter()
        .filter(|todo| jobs.iter().all(|(title, ..)| title != *todo))
        .map(|todo| view! { <span>{say(todo)}</span> })
        .collect();
    let next = match (asked.is_empty(), card.todo.is_empty()) {
        (false, _) => Some(
            view! { <p class="banner accent"><span class="stack tight">{asked}</span></p> }
                .into_any(),
        ),
        (true, true) => {
            Some(view! { <p class="banner">{waiting_for(&card.waiting_on)}</p> }.into_any())
        }
        (true, false) => None,
    };
    let jobs = jobs.into_iter().map(|(title, status, workable)| view! {
        <li class="amount">
            <span>{say(&title)}</span>
            <span class="tag" class:good=workable><Icon name=if workable { "check" } else { "clock" } />{say(&status)}</span>
        </li>
    });
    view! {
        <article class="card" class:needs-you=!card.todo.is_empty()>
            <h2><a href=format!("/visits/{}", card.id)>{card.vehicle.clone()}</a> " " <span class="plate">{card.plate.clone()}</span></h2>
            <p>{promise(&card)} " " {bay.map(|bay| view! { <span class="tag">{t!("visit-bay", bay = bay)}</span> })}</p>
            <p class="clamp">{card.complaint.clone()}</p>
            <ul class="stack tight">{jobs.collect_view()}</ul>
            {next}
            <Trouble call />
            <div class="actions">
                <a class="button primary" href=format!("/visits/{}", card.id)>{t!("check-in-open-visit")}</a>
                {clocked_on.then(|| view! { <Button label=t!("clock-off") click=move || call.send(floor::clock_off(None)) /> })}
            </div>
        </article>
    }
}
