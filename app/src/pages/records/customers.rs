//! The list of customers.

use domain::{office::CustomerLine, views::Page};
use leptos::prelude::*;

use super::{
    customer::{fields, read},
    lines::customers_table,
};
use crate::{api::records, components::*};

#[component]
pub fn Customers() -> impl IntoView {
    let (typed, page) = (query_text("q"), query_number("page", 0));
    let customers = editable(Resource::new(
        move || (typed(), page()),
        |(typed, page)| records::list_customers(typed, page),
    ));
    let table = move |Page { items, more }: Page<CustomerLine>| {
        if items.is_empty() {
            let why =
                if typed().is_empty() { t!("records-no-customers") } else { t!("search-nothing") };
            return view! { <p class="empty">{why}</p> }.into_any();
        }
        view! { <div class="stack">{customers_table(items)}<Pager more /></div> }.into_any()
    };
    view! {
        <StaffPage title=t!("records-customers")>
            <div class="office stack">
                <div class="heading"><h1>{t!("records-customers")}</h1><ExportLinks list=domain::transfer::List::Customers /></div>
                <div class="card wrapping">
                    <div class="toolbar">
                        <Filter submit=t!("search-title")><FilterField name="q" label=t!("records-find") /></Filter>
                        {Desk::here().may(domain::Role::Advisor).then(add)}
                    </div>
                    {loaded(customers, table)}
                </div>
            </div>
        </StaffPage>
    }
}

fn add() -> AnyView {
    let edit = Edit::of(&(), |(), fields| async move {
        let customer = records::add_customer(read(&fields)).await?;
        reload_at(&format!("/customers/{}", customer.id));
        Ok(())
    });
    view! { <EditDialog class="primary" opener=t!("records-add") title=t!("records-add") edit>{fields(None)}</EditDialog> }
        .into_any()
}
