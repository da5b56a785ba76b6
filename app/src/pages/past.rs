//! The visits that have ended.

use domain::{
    Money,
    views::{Page, PastVisit},
};
use leptos::prelude::*;

use crate::{
    api::shop,
    components::*,
    words::{day_and_time, money},
};

#[component]
pub fn PastVisits() -> impl IntoView {
    let (unsettled, page) = (query_number("unsettled", 0), query_number("page", 0));
    let visits = Resource::new(
        move || (unsettled() == 1, page()),
        |(unsettled, page)| shop::past_visits(unsettled, page),
    );
    let show = |Page { items, more }: Page<PastVisit>| {
        let columns = vec![
            t!("column-visit"),
            t!("column-plate"),
            t!("column-customer"),
            t!("column-ended"),
            t!("price-total"),
            t!("column-balance"),
        ];
        let rows = items.into_iter().map(|visit| {
            let cancelled = visit.cancelled.then(|| view! { " " <span class="tag">{t!("visit-cancelled")}</span> });
            let link = view! { <a href=format!("/visits/{}", visit.id)>{format!("#{} {}", visit.number, visit.vehicle)}</a>{cancelled} };
            let balance = (visit.balance != Money::ZERO).then(|| money(visit.balance));
            cells![link, visit.plate, visit.customer, day_and_time(visit.ended_at), visit.total.map(money), balance]
        });
        view! { <div class="card"><Table label=t!("nav-past-visits") columns figures_from=4 rows=rows.collect() /><Pager more /></div> }
    };
    let filter = move |only: u32, label: String| {
        view! { <a class="button" href=format!("/visits?unsettled={only}") aria-current=move || (unsettled() == only).then_some("true")>{label}</a> }
    };
    view! {
        <StaffPage title=t!("nav-past-visits")>
            <div class="heading">
                <h1>{t!("nav-past-visits")}</h1>
                <div class="actions">{filter(0, t!("past-all"))}{filter(1, t!("past-unsettled"))}<ExportLinks list=domain::transfer::List::Visits /></div>
            </div>
            {loaded(visits, show)}
        </StaffPage>
    }
}
