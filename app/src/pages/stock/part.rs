//! One part: its details, its count, its orders and every movement of it.

use domain::{
    PartId, Problem, Quantity, Role, StockItem, forms,
    views::{Movement, PartPage},
};
use leptos::prelude::*;

use super::Orders;
use crate::{
    api::{Outcome, stock},
    components::*,
    live::{ConnectionState, follow_shop},
    pages::param,
    words::{day_and_time, money, say, text},
};

#[component]
pub fn Part() -> impl IntoView {
    async fn fetch((id, page): (String, u32)) -> Outcome<PartPage> {
        stock::part(id.parse().map_err(|_| Problem::NotFound)?, page).await
    }
    let (id, page) = (param("id"), query_number("page", 0));
    let part = Resource::new(move || (id(), page()), fetch);
    view! { <StaffPage title=t!("column-part")>{loaded(part, move |part| view! { <LivePart part page=untrack(page) /> })}</StaffPage> }
}

#[component]
fn LivePart(part: PartPage, page: u32) -> impl IntoView {
    let id = part.row.item.id;
    let (part, connection) = follow_shop(part, move || stock::part(id, page));
    let item = Memo::new(move |_| part.read().row.item.clone());
    let figures = move || {
        let (item, on_order) = (item.get(), part.read().row.on_order);
        let figures = [
            (
                t!("column-on-hand"),
                if item.counted { item.on_hand.to_string() } else { t!("stock-not-counted") },
            ),
            (t!("column-reserved"), item.reserved.to_string()),
            (t!("column-on-order"), on_order.to_string()),
            (t!("label-cost"), money(item.cost)),
            (t!("label-price"), money(item.price)),
        ];
        figures.map(|(label, value)| view! { <div class="card"><dt>{label}</dt><dd class="big">{value}</dd></div> }).collect_view()
    };
    let (movements, models) = (
        Memo::new(move |_| part.read().movements.clone()),
        Memo::new(move |_| part.read().models.clone()),
    );
    view! {
        <ConnectionState connection />
        <div class="heading">
            <h1>{move || item.with(|item| format!("{} {} · {}", item.number, text(&item.name), say(&item.grade.name())))}</h1>
            {Desk::here().may(Role::Parts).then(|| view! { <Actions item /> })}
        </div>
        <dl class="figures">{figures}</dl>
        <div class="halves">
            <Orders orders=Signal::derive(move || part.read().orders.clone()) />
            <section class="card"><h2>{t!("stock-fits")}</h2>{move || afresh(fitments(id, models.get()))}</section>
        </div>
        <section class="card">
            <h2>{t!("stock-movements")}</h2>
            {move || { let page = movements.get(); view! { {history(page.items)}<Pager more=page.more /> } }}
        </section>
    }
}

#[component]
fn Actions(item: Memo<StockItem>) -> impl IntoView {
    // The part as it was when each form was drawn.
    let (edited, id) = (StoredValue::new(item.get_untracked()), item.read_untracked().id);
    let count = move |fields: Fields| {
        let was = item.read_untracked().on_hand;
        stock::count_part(
            id,
            forms::Count { was, quantity: fields.text("quantity"), reason: fields.text("reason") },
        )
    };
    let order = move |fields: Fields| {
        stock::order_part(forms::StockOrder {
            part: id,
            quantity: fields.text("quantity"),
            arrives: fields.text("arrives"),
        })
    };
    let edit = move |fields: Fields| async move {
        let saved = stock::edit_part(edited.get_value(), read_part(&fields)?).await;
        // Once refused, the sender may replace what they now know to be there.
        item.try_get_untracked().into_iter().for_each(|now| edited.set_value(now));
        saved
    };
    view! {
        <div class="actions">
            <FormDialog label=t!("stock-adjust") send=count>
                <p class="muted">{move || t!("stock-recorded", quantity = item.read().on_hand)}</p>
                <Field name="quantity" label=t!("stock-found") numeric=true />
                <Field name="reason" label=t!("approval-reason") />
            </FormDialog>
            <FormDialog label=t!("stock-order") confirm=t!("stock-order") send=order>
                <div class="row">
                    <Field name="quantity" label=t!("label-quantity") numeric=true />
                    <When name="arrives" label=t!("order-arrives") />
                </div>
            </FormDialog>
            <FormDialog label=t!("approval-edit") send=edit>
                {edited.set_value(item.get())}
                <PartFields item=item.get() />
            </FormDialog>
        </div>
    }
}

fn fitments(id: PartId, models: Vec<String>) -> AnyView {
    let (desk, call) = (Desk::here(), Call::new());
    if models.is_empty() {
        return view! { <p class="muted">{t!("stock-fits-none")}</p> }.into_any();
    }
    let row = |model: String| {
        let name = if model.is_empty() { t!("stock-fits-all") } else { model.clone() };
        let forget = (desk.member.role != Role::Technician)
            .then(|| view! { <Button class="quiet" label=t!("remove") about=name.clone() click=move || call.send(stock::forget_fit(id, model.clone())) /> });
        view! { <li class="amount"><span>{name}</span>{forget}</li> }
    };
    view! { <ul class="stack tight">{models.into_iter().map(row).collect_view()}</ul><Trouble call /> }.into_any()
}

fn history(movements: Vec<Movement>) -> impl IntoView {
    let columns = vec![
        t!("stock-when"),
        t!("stock-what"),
        t!("stock-who"),
        t!("column-visit"),
        t!("column-on-hand"),
        t!("column-reserved"),
    ];
    let change = |by: Quantity| match by.cmp(&Quantity::ZERO) {
        std::cmp::Ordering::Greater => format!("+{by}"),
        std::cmp::Ordering::Equal => String::new(),
        std::cmp::Ordering::Less => format!("−{}", Quantity::ZERO - by),
    };
    let rows = movements.into_iter().map(|it| cells![
        day_and_time(it.at),
        format!("{} {}", t!("movement", kind = it.kind.to_string()), it.reason),
        it.by.or_else(|| it.visit.map(|_| t!("party", party = "customer"))),
        it.visit.map(|visit| view! { <a href=format!("/visits/{}", visit.id)>{format!("#{}", visit.number)}</a> }),
        change(it.on_hand),
        change(it.reserved),
    ]);
    view! { <Table label=t!("stock-movements") columns figures_from=4 rows=rows.collect() /> }
}

#[component]
pub(super) fn PartFields(#[prop(optional)] item: Option<StockItem>) -> impl IntoView {
    let value = |read: fn(&StockItem) -> String| item.as_ref().map(read).unwrap_or_default();
    let [number, name] = [value(|it| it.number.clone()), value(|it| text(&it.name))];
    let grade = item.as_ref().map(|item| item.grade);
    let [cost, price] = [value(|it| it.cost.to_string()), value(|it| it.price.to_string())];
    view! {
        <div class="row">
            <Field name="number" label=t!("column-part-number") value=number />
            <GradeField name="grade" grade />
        </div>
        <Field name="name" label=t!("column-part") value=name />
        <div class="row">
            <Field name="cost" label=t!("label-cost") numeric=true value=cost />
            <Field name="price" label=t!("label-price") numeric=true value=price />
        </div>
    }
}

pub(super) fn read_part(fields: &Fields) -> Outcome<forms::Part> {
    Ok(forms::Part {
        number: fields.text("number"),
        name: fields.text("name"),
        grade: fields
            .choice("grade")
            .ok_or(Problem::field("grade", domain::phrase!("field-choose")))?,
        cost: fields.text("cost"),
        price: fields.text("price"),
    })
}
