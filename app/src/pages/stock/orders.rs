//! Open orders: receiving one, in part or whole, and moving its date.

use domain::{Role, forms::OrderChange, views::OpenOrder};
use leptos::prelude::*;

use crate::{
    api::stock,
    components::*,
    words::{day_and_time, text},
};

#[component]
pub(super) fn Orders(#[prop(into)] orders: Signal<Vec<OpenOrder>>) -> impl IntoView {
    let row = |order: OpenOrder| {
        let purpose = match order.visit {
            Some(visit) => view! { <a href=format!("/visits/{}", visit.id)>{t!("order-for-visit", number = visit.number.to_string())}</a> }.into_any(),
            None => t!("order-for-shelf").into_any(),
        };
        view! {
            <li class="supply">
                <span>
                    <strong>{format!("{} {}", order.number, text(&order.name))}</strong><br />
                    {t!("order-progress", received = order.received, quantity = order.quantity)} " · " {day_and_time(order.arrives)} " · " {purpose}
                </span>
                <span class="actions"><OrderActions order /></span>
            </li>
        }
    };
    view! {
        <section class="card" aria-label=t!("column-on-order")>
            <h2>{t!("column-on-order")}</h2>
            <Show when=move || orders.read().is_empty()><p class="muted">{t!("order-none")}</p></Show>
            <ul class="stack">
                <For each=move || orders.get() key=|it| (it.id, it.received.thousandths(), it.arrives, it.visit.map(|visit| visit.id)) children=row />
            </ul>
        </section>
    }
}

#[component]
pub fn OrderActions(order: OpenOrder) -> impl IntoView {
    let (desk, name) = (Desk::here(), text(&order.name));
    let (seat, OpenOrder { id, quantity, received, arrives, visit, .. }) = (desk.seat, order);
    let receive = move |fields: Fields| {
        stock::change_order(
            seat,
            id,
            OrderChange::Receive { before: received, quantity: fields.text("quantity") },
        )
    };
    let postpone = move |fields: Fields| {
        stock::change_order(seat, id, OrderChange::Arrives(fields.text("arrives")))
    };
    let cancel = move |_: Fields| stock::change_order(seat, id, OrderChange::Cancel);
    (desk.may(Role::Parts) || desk.may(Role::Advisor)).then(|| view! {
        <FormDialog label=t!("order-receive") about=name.clone() confirm=t!("next-received") send=receive>
            <Field name="quantity" label=t!("order-how-many") numeric=true value=(quantity - received).to_string() hint=t!("order-rest-stays") />
        </FormDialog>
        <FormDialog label=t!("order-postpone") about=name.clone() send=postpone>
            <When name="arrives" label=t!("order-arrives") at=Some(arrives) />
        </FormDialog>
        {visit.is_none().then(|| view! {
            <FormDialog class="quiet" label=t!("order-cancel") about=name.clone() confirm=t!("order-cancel") send=cancel>
                <p>{t!("order-cancel-terms")}</p>
            </FormDialog>
        })}
    })
}
