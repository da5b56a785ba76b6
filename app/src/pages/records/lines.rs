//! How a car, a customer and a visit appear on each other's pages.

use domain::{
    Role, Vehicle, VisitRef,
    office::{CustomerLine, VisitLine},
};
use leptos::prelude::*;

use crate::{components::*, words::date};

pub(crate) fn visit_link(visit: VisitRef) -> AnyView {
    view! { <a href=format!("/visits/{}", visit.id)>{format!("#{}", visit.number)}</a> }.into_any()
}

pub(super) fn car_link(vehicle: &Vehicle) -> AnyView {
    view! { <a href=format!("/vehicles/{}", vehicle.id)>{vehicle.label()}</a> " " {plate(vehicle.plate.clone())} }
        .into_any()
}

pub(super) fn plate(plate: String) -> AnyView {
    view! { <span class="plate">{plate}</span> }.into_any()
}

/// The way to a car's open visit or, for an advisor, to a new one.
pub(super) fn way_in(vehicle: &Vehicle, open_visit: Option<VisitRef>) -> AnyView {
    let (href, label) = match open_visit {
        Some(visit) => (
            format!("/visits/{}", visit.id),
            t!("records-open-visit", number = visit.number.to_string()),
        ),
        None if Desk::here().may(Role::Advisor) => {
            (format!("/check-in?vehicle={}", vehicle.id), t!("records-check-in"))
        }
        None => return ().into_any(),
    };
    view! { <a class="button" class:primary=open_visit.is_some() href=href>{label}</a> }.into_any()
}

pub(super) fn customers_table(lines: Vec<CustomerLine>) -> AnyView {
    let rows = lines.into_iter().map(|line| {
        let (link, phone) = (customer_link(&line.customer), line.customer.phone.clone());
        cells![link, view! { <span class="whole">{phone}</span> }, plates(line)]
    });
    let columns = vec![t!("label-name"), t!("records-phone"), t!("records-cars")];
    view! { <Table label=t!("records-customers") columns figures_from=3 rows=rows.collect() /> }
        .into_any()
}

pub(super) fn customer_link(customer: &domain::Customer) -> AnyView {
    view! { <a href=format!("/customers/{}", customer.id)>{customer.name.clone()}</a> }.into_any()
}

pub(super) fn plates(CustomerLine { plates, cars, .. }: CustomerLine) -> AnyView {
    let others = (cars > plates.len()).then(|| format!("+{}", cars - plates.len()));
    view! { <span class="actions">{plates.into_iter().map(plate).collect_view()} {others}</span> }
        .into_any()
}

pub(super) fn visits_table(visits: Vec<VisitLine>) -> AnyView {
    let rows =
        visits.into_iter().map(|VisitLine { id, number, plate: car, opened_at, ended_at }| {
            let ended = match ended_at {
                Some(at) => date(at).into_any(),
                None => {
                    view! { <span class="tag accent">{t!("records-in-the-shop")}</span> }.into_any()
                }
            };
            cells![visit_link(VisitRef { id, number }), plate(car), date(opened_at), ended]
        });
    let columns =
        vec![t!("records-visit"), t!("records-plate"), t!("records-came"), t!("records-left")];
    view! { <Table label=t!("records-visits") columns figures_from=4 rows=rows.collect() /> }
        .into_any()
}

/// Labelled values, without the empty ones.
pub(super) fn details(details: Vec<(String, String)>) -> AnyView {
    let filled = details.into_iter().filter(|(_, value)| !value.is_empty());
    let each = filled.map(|(label, value)| view! { <dt>{label}</dt><dd>{value}</dd> });
    view! { <dl class="record-details">{each.collect_view()}</dl> }.into_any()
}

pub(super) fn titled(title: String, content: AnyView) -> AnyView {
    view! { <section class="card wrapping"><h2>{title}</h2>{content}</section> }.into_any()
}
