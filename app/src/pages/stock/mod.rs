//! The stock list: what is on hand, reserved and on order?

mod orders;
mod part;

use domain::{
    Role,
    views::{OpenOrder, Page, StockRow},
};
use leptos::prelude::*;
use leptos_router::{
    components::Form as Query,
    hooks::{use_navigate, use_query_map},
};

pub(super) use self::orders::OrderActions;
pub(crate) use self::part::Part;
use self::{
    orders::Orders,
    part::{PartFields, read_part},
};
use crate::{
    api::stock,
    components::*,
    live::{ConnectionState, follow_shop},
    words::{money, say, text},
};

type Loaded = (Page<StockRow>, Vec<OpenOrder>);

async fn fetch((text, page): (String, u32)) -> crate::api::Outcome<Loaded> {
    Ok((stock::stock(text, page).await?, stock::open_orders().await?))
}

#[component]
pub fn Stock() -> impl IntoView {
    let (query, page) = (use_query_map(), query_number("page", 0));
    let wanted = move || (query.read().get("q").unwrap_or_default(), page());
    let stock = Resource::new(wanted, fetch);
    let show = move |loaded: Loaded| {
        let wanted = untrack(wanted);
        let (stock, connection) = follow_shop(loaded, move || fetch(wanted.clone()));
        let parts = Memo::new(move |_| stock.read().0.clone());
        view! {
            <ConnectionState connection />
            <Orders orders=Signal::derive(move || stock.read().1.clone()) />
            <div class="card">{move || table(parts.get())}</div>
        }
    };
    view! {
        <StaffPage title=t!("nav-stock")>
            <div class="heading">
                <h1>{t!("nav-stock")}</h1>
                <div class="actions">
                    <Query action="/stock" attr:role="search" attr:aria-label=t!("stock-search")>
                        <input type="search" name="q" aria-label=t!("stock-search") placeholder=t!("stock-search") value=untrack(wanted).0 />
                    </Query>
                    <AddPart />
                    <ExportLinks list=domain::transfer::List::Parts />
                </div>
            </div>
            {loaded(stock, show)}
        </StaffPage>
    }
}

fn table(Page { items, more }: Page<StockRow>) -> impl IntoView {
    let columns = vec![
        t!("column-part-number"),
        t!("column-part"),
        t!("label-grade"),
        t!("column-on-hand"),
        t!("column-reserved"),
        t!("column-on-order"),
        t!("label-cost"),
        t!("label-price"),
    ];
    let rows = items.into_iter().map(|StockRow { item, on_order }| {
        cells![
            view! { <a href=format!("/stock/{}", item.id)>{item.number.clone()}</a> },
            text(&item.name),
            say(&item.grade.name()),
            if item.counted { item.on_hand.to_string() } else { t!("stock-not-counted") },
            item.reserved.to_string(),
            on_order.to_string(),
            money(item.cost),
            money(item.price),
        ]
    });
    view! { <Table label=t!("nav-stock") columns figures_from=3 rows=rows.collect() /><Pager more /> }
}

#[component]
fn AddPart() -> impl IntoView {
    let navigate = use_navigate();
    let send = move |fields: Fields| {
        let navigate = navigate.clone();
        async move {
            let id = stock::add_part(read_part(&fields)?, fields.text("quantity")).await?;
            navigate(&format!("/stock/{id}"), Default::default());
            Ok(())
        }
    };
    Desk::here().may(Role::Parts).then(|| view! {
        <FormDialog label=t!("stock-add") send>
            <PartFields />
            <Field name="quantity" label=t!("column-on-hand") numeric=true hint=t!("stock-count-hint") />
        </FormDialog>
    })
}
