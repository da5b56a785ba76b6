//! The price list, which all staff read and the manager keeps.

use domain::{
    Equipment, ListedJob, Role, WarrantyClass,
    office::{JobForm, PriceLine, RememberedRepair},
    views::Page,
};
use leptos::prelude::*;
use strum::VariantArray;

use super::SettingsPage;
use crate::{
    api::settings,
    components::*,
    pages::staff::skill_options,
    words::{money, say, text},
};

#[component]
pub fn PriceList() -> impl IntoView {
    let (typed, page) = (query_text("q"), query_number("page", 0));
    let lines = editable(Resource::new(
        move || (typed(), page()),
        |(typed, page)| settings::list_prices(typed, page),
    ));
    let table = move |Page { items, more }: Page<PriceLine>| {
        if items.is_empty() {
            let why = if typed().is_empty() { t!("prices-empty") } else { t!("search-nothing") };
            return view! { <p class="empty">{why}</p> }.into_any();
        }
        let manages = Desk::here().may(Role::Manager);
        let mut columns = vec![
            t!("prices-code"),
            t!("prices-job"),
            t!("prices-repairs"),
            t!("prices-hours"),
            t!("prices-price"),
        ];
        columns.extend(manages.then(|| t!("settings-actions")));
        let rows = items.into_iter().map(|line| row(line, manages)).collect();
        view! { <div class="stack"><Table label=t!("prices-title") columns figures_from=3 rows /><Pager more /></div> }
            .into_any()
    };
    view! {
        <SettingsPage title=t!("prices-title")>
            <div class="card wrapping">
                <div class="toolbar">
                    <Filter submit=t!("search-title")><FilterField name="q" label=t!("prices-find") /></Filter>
                    {Desk::here().may(Role::Manager).then(add)}
                </div>
                {loaded(lines, table)}
            </div>
        </SettingsPage>
    }
}

/// Drawn afresh, and so emptied, after each job that is added.
fn add() -> AnyView {
    let added = Trigger::new();
    let edit = Edit::of(&(), move |(), fields| async move {
        settings::add_listed_job(read(&fields)).await.map(|()| added.notify())
    });
    let dialog = move || {
        added.track();
        afresh(
            view! { <EditDialog class="primary" opener=t!("prices-add") title=t!("prices-add") edit=edit.clone()>{fields(None)}</EditDialog> },
        )
    };
    dialog.into_any()
}

fn row(PriceLine { job, repairs }: PriceLine, manages: bool) -> Vec<AnyView> {
    let needs =
        job.skill.map(|skill| skill.name()).into_iter().chain(job.equipment.map(Equipment::name));
    let class = (job.warranty != WarrantyClass::Other).then(|| job.warranty.name());
    let tags = needs.chain(class).map(|tag| view! { " " <span class="tag">{say(&tag)}</span> });
    let remembered = repairs.iter().map(|repair| {
        view! { <li>{say(&repair.name)} {manages.then(|| forget(&job, repair))}</li> }
    });
    let mut cells = cells![
        job.code.clone(),
        view! { {text(&job.name)} {tags.collect_view()} },
        view! { <ul class="muted">{remembered.collect_view()}</ul> },
        t!("format-hours", count = job.hours),
        money(job.price)
    ];
    cells.extend(manages.then(|| actions(job)));
    cells
}

fn actions(job: ListedJob) -> AnyView {
    let edit = Edit::of(&job, |seen, fields| settings::edit_listed_job(seen, read(&fields)));
    let remove = Edit::of(&job, |seen, _| settings::remove_listed_job(seen));
    let title = text(&job.name);
    view! {
        <EditDialog opener=t!("settings-edit") title=title.clone() edit>{fields(Some(&job))}</EditDialog>
        <EditDialog opener=t!("settings-remove") title confirm=t!("settings-remove") danger=true edit=remove>
            <p>{t!("prices-remove-terms")}</p>
        </EditDialog>
    }
    .into_any()
}

fn forget(job: &ListedJob, repair: &RememberedRepair) -> AnyView {
    let edit = Edit::of(&(job.id, repair.slot.clone()), |(job, slot), _| {
        settings::forget_repair(job, slot)
    });
    let terms = t!("prices-forget-terms", repair = repair.name.clone(), job = &job.name);
    view! {
        <EditDialog opener=t!("prices-forget") title=say(&repair.name) confirm=t!("prices-forget") edit><p>{terms.clone()}</p></EditDialog>
    }
    .into_any()
}

fn fields(job: Option<&ListedJob>) -> AnyView {
    let value = |of: fn(&ListedJob) -> String| job.map(of).unwrap_or_default();
    let or_none =
        |options: Options| [vec![(String::new(), t!("prices-no-need"))], options].concat();
    let (code, name) = (value(|job| job.code.clone()), value(|job| text(&job.name)));
    let (hours, price) = (value(|job| job.hours.to_string()), value(|job| job.price.to_string()));
    let skill = job.and_then(|job| job.skill).map(|skill| skill.to_string()).unwrap_or_default();
    let needed = job.and_then(|job| job.equipment).map(|each| each.to_string()).unwrap_or_default();
    let class = job.map(|job| job.warranty).unwrap_or_default().to_string();
    let equipment = or_none(options(Equipment::VARIANTS, |each| say(&each.name())));
    let classes = options(WarrantyClass::VARIANTS, |class| say(&class.name()));
    view! {
        <Field name="name" label=t!("prices-job") value=name />
        <div class="row">
            <Field name="code" label=t!("prices-code-optional") value=code />
            <Field name="hours" label=t!("prices-hours") numeric=true value=hours />
            <Field name="price" label=t!("prices-price") numeric=true value=price />
        </div>
        <div class="row">
            <Select name="skill" label=t!("prices-skill") options=or_none(skill_options()) value=skill />
            <Select name="equipment" label=t!("bays-equipment") options=equipment value=needed />
            <Select name="warranty" label=t!("prices-warranty") options=classes value=class />
        </div>
    }
    .into_any()
}

fn read(fields: &Fields) -> JobForm {
    JobForm {
        code: fields.text("code"),
        name: fields.text("name"),
        hours: fields.text("hours"),
        price: fields.text("price"),
        skill: fields.choice("skill"),
        equipment: fields.choice("equipment"),
        warranty: fields.choice("warranty").unwrap_or_default(),
    }
}
