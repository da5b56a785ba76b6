//! What the search box found.

use domain::{
    ListedJob,
    office::{CarLine, Found, PartLine},
};
use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use super::lines::{car_link, customers_table, titled, visits_table, way_in};
use crate::{
    api::records,
    components::*,
    words::{money, text},
};

#[component]
pub fn Search() -> impl IntoView {
    let (typed, page) = (query_text("q"), query_number("page", 0));
    let found = Resource::new(
        move || (typed(), page()),
        |(typed, page)| records::search_everything(typed, page),
    );
    let show = move |found: Found| {
        if found == Found::default() {
            let why =
                if typed().trim().is_empty() { t!("search-about") } else { t!("search-nothing") };
            return view! { <p class="empty">{why}</p> }.into_any();
        }
        let Found { cars, customers, visits, parts, jobs, more } = found;
        let groups = [
            (!cars.is_empty()).then(|| titled(t!("records-cars"), cars_list(cars))),
            (!customers.is_empty())
                .then(|| titled(t!("records-customers"), customers_table(customers))),
            (!visits.is_empty()).then(|| titled(t!("records-visits"), visits_table(visits))),
            (!parts.is_empty())
                .then(|| titled(t!("search-parts"), list(parts.into_iter().map(part).collect()))),
            (!jobs.is_empty())
                .then(|| titled(t!("prices-title"), list(jobs.into_iter().map(job).collect()))),
        ];
        view! { <div class="stack">{groups.into_iter().flatten().collect_view()}<Pager more /></div> }.into_any()
    };
    view! {
        <StaffPage title=t!("search-title")>
            <div class="office stack">
                <h1>{t!("search-title")}</h1>
                <Filter submit=t!("search-title")><FilterField name="q" label=t!("search-label") /></Filter>
                {loaded(found, show)}
            </div>
        </StaffPage>
    }
}

fn list(lines: Vec<AnyView>) -> AnyView {
    let lines = lines.into_iter().map(|line| view! { <li class="heading">{line}</li> });
    view! { <ul class="lines">{lines.collect_view()}</ul> }.into_any()
}

fn cars_list(cars: Vec<CarLine>) -> AnyView {
    let line = |CarLine { vehicle, owner, open_visit }| {
        let about = [Some(owner), vehicle.vin.clone()].into_iter().flatten().collect::<Vec<_>>();
        view! { <div>{car_link(&vehicle)}<p class="muted">{about.join(" · ")}</p></div> {way_in(&vehicle, open_visit)} }
            .into_any()
    };
    list(cars.into_iter().map(line).collect())
}

fn part(PartLine { id, number, name, price }: PartLine) -> AnyView {
    priced(format!("/stock/{id}"), text(&name), number, money(price))
}

fn job(job: ListedJob) -> AnyView {
    let name = text(&job.name);
    // The price list finds a job by its code or, without one, by its name as one word.
    let key = if job.code.is_empty() { &name } else { &job.code };
    let word: String = key.chars().filter(|c| c.is_alphanumeric()).take(50).collect();
    let query = ParamsMap::from_iter([("q", word)]).to_query_string();
    priced(format!("/prices{query}"), name, job.code, money(job.price))
}

fn priced(href: String, name: String, code: String, price: String) -> AnyView {
    view! { <span><a href=href>{name}</a> " " <span class="muted">{code}</span></span><span class="figure">{price}</span> }
        .into_any()
}
