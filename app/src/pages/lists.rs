//! The two plain lists: visits that have ended, and stock.

use domain::{
    StockItem,
    views::{Page, PastVisit},
};
use leptos::prelude::*;

use crate::{
    api::shop,
    components::*,
    words::{day_and_time, money, say, text},
};

#[component]
pub fn PastVisits() -> impl IntoView {
    let visits = Resource::new(query_number("page", 0), shop::past_visits);
    let show = |Page { items, more }: Page<PastVisit>| {
        let columns = vec![
            t!("column-visit"),
            t!("column-plate"),
            t!("column-customer"),
            t!("column-ended"),
            t!("price-total"),
        ];
        let rows = items.into_iter().map(|visit| {
            let link = view! { <a href=format!("/visits/{}", visit.id)>{format!("#{} {}", visit.number, visit.vehicle)}</a> };
            cells![link, visit.plate, visit.customer, day_and_time(visit.ended_at), visit.total.map_or_else(|| t!("visit-cancelled"), money)]
        });
        view! { <div class="card"><Table label=t!("nav-past-visits") columns figures_from=4 rows=rows.collect() /><Pager more /></div> }
    };
    view! {
        <StaffPage title=t!("nav-past-visits")>
            <h1>{t!("nav-past-visits")}</h1>
            {loaded(visits, show)}
        </StaffPage>
    }
}

#[component]
pub fn Stock() -> impl IntoView {
    let stock = Resource::new(query_number("page", 0), shop::stock);
    let show = |Page { items, more }: Page<StockItem>| {
        let columns = vec![
            t!("column-part-number"),
            t!("column-part"),
            t!("label-grade"),
            t!("column-on-hand"),
            t!("column-reserved"),
            t!("label-cost"),
            t!("label-price"),
        ];
        let rows = items.into_iter().map(|item| {
            let (on_hand, reserved) = (item.on_hand.to_string(), item.reserved.to_string());
            cells![
                item.number,
                text(&item.name),
                say(&item.grade.name()),
                on_hand,
                reserved,
                money(item.cost),
                money(item.price)
            ]
        });
        view! { <div class="card"><Table label=t!("nav-stock") columns figures_from=3 rows=rows.collect() /><Pager more /></div> }
    };
    view! {
        <StaffPage title=t!("nav-stock")>
            <h1>{t!("nav-stock")}</h1>
            {loaded(stock, show)}
        </StaffPage>
    }
}
