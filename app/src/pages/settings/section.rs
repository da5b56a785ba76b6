//! A few settings with a Save of their own. Each input follows from the kind of its setting's value.

use domain::{
    Arg, DistanceUnit, Language, Preset, Role, Shop,
    office::{Setting, Value, weekday},
    views::Identity,
};
use leptos::{prelude::*, task::spawn_local};
use strum::VariantArray;

use crate::{
    api::{Outcome, accounts, settings},
    components::*,
    words::say,
};

/// Settings, as they are laid out.
pub(super) type Rows = &'static [&'static [Setting]];

const WEEK: [u32; 7] = [1, 2, 3, 4, 5, 6, 7];

/// `latest` is the shop as of the page's last save, in any section.
#[component]
pub fn Section(
    title: String,
    #[prop(optional)] about: Option<String>,
    rows: Rows,
    latest: RwSignal<Shop>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (call, saved, all) = (Call::new(), RwSignal::new(false), rows.concat());
    let (shop, identity) = (latest.get_untracked(), expect_context());
    // Its own copy: another section's save does not bring these inputs up to date.
    let seen = StoredValue::new(shop.clone());
    let id = all.first().map(|first| format!("section-{first}")).unwrap_or_default();
    let submit = move |fields: Fields| {
        let shop = seen.get_value();
        let typed = all.iter().map(|setting| (*setting, read(&fields, *setting, &shop))).collect();
        saved.set(false);
        call.send_then(settings::save_settings(shop, typed), move |shop| {
            seen.try_set_value(shop.clone());
            latest.try_set(shop);
            saved.try_set(true);
            update_quietly(identity);
        });
    };
    let inputs = move || {
        let row = |row: &&[Setting]| {
            let inputs = row.iter().map(|setting| input(*setting, &shop));
            view! { <div class="row">{inputs.collect_view()}</div> }
        };
        rows.iter().map(row).collect_view()
    };
    view! {
        <section class="card setting" on:input=move |_| saved.set(false)>
            <div class="stack tight"><h2>{title}</h2>{about.map(|about| view! { <p class="muted">{about}</p> })}</div>
            <Form id call submit>
                {inputs()}
                {children.map(|children| children())}
                <div class="actions">
                    <Submit label=t!("save") />
                    <span role="status">{move || saved.get().then(|| view! { <span class="tag good">{t!("settings-saved")}</span> })}</span>
                </div>
            </Form>
        </section>
    }
    .into_any()
}

/// For the pages that follow. Redrawing this one would lose what is typed in its other sections.
fn update_quietly(identity: Resource<Outcome<Identity>>) {
    spawn_local(async move {
        if let Ok(now) = accounts::who_am_i().await {
            identity.try_update_untracked(|identity| *identity = Some(Ok(now)));
        }
    });
}

fn input(setting: Setting, shop: &Shop) -> AnyView {
    let (name, label, value) = (setting.to_string(), say(&setting.name()), setting.value(shop));
    let choices: Vec<Value> = match value {
        Value::Switch(ticked) => return view! { <Tick name label ticked /> }.into_any(),
        Value::Days(_) => {
            let (options, chosen) = (options(&WEEK, |day| say(&weekday(day))), value.typed());
            let chosen = chosen.chars().map(String::from).collect();
            return view! { <Ticks name="day" label options chosen /> }.into_any();
        }
        Value::Text(_)
        | Value::Money(_)
        | Value::Percent(_)
        | Value::Count(_)
        | Value::Clock(_) => {
            let kind = if matches!(value, Value::Clock(_)) { "time" } else { "text" };
            let numeric = !matches!(value, Value::Text(_) | Value::Clock(_));
            return view! { <Field name label kind numeric value=value.typed() /> }.into_any();
        }
        Value::Language(_) => Language::VARIANTS.iter().copied().map(Value::Language).collect(),
        Value::Preset(_) => Preset::VARIANTS.iter().copied().map(Value::Preset).collect(),
        Value::Unit(_) => DistanceUnit::VARIANTS.iter().copied().map(Value::Unit).collect(),
        Value::Approver(_) => {
            [None, Some(Role::Advisor), Some(Role::Manager)].map(Value::Approver).into()
        }
    };
    let option = |choice: Value| (choice.typed(), t!("verbatim", text = Arg::from(choice)));
    view! { <Select name label options=choices.into_iter().map(option).collect() value=value.typed() /> }
        .into_any()
}

fn read(fields: &Fields, setting: Setting, shop: &Shop) -> String {
    let name = setting.to_string();
    match setting.value(shop) {
        Value::Switch(_) => fields.is_ticked(&name).to_string(),
        Value::Days(_) => ticked(fields, "day", &WEEK).iter().map(u32::to_string).collect(),
        _ => fields.text(&name),
    }
}
