//! The one-time page that makes a shop and its manager.

use domain::{Language, Preset, Role, forms};
use leptos::prelude::*;
use leptos_meta::Title;
use strum::VariantArray;

use super::{
    param,
    staff::{AccountFields, read_account},
};
use crate::{api::accounts, components::*, words::language};

#[component]
pub fn Setup() -> impl IntoView {
    let fetch =
        async |token: String| accounts::check_setup_link(token.clone()).await.map(|()| token);
    view! {
        <Title text=t!("setup-title") />
        <Bar name="Sixbay" />
        <main class="page narrow">
            <h1>{t!("setup-title")}</h1>
            {loaded(Resource::new(param("token"), fetch), |token| view! { <SetupForm token /> })}
        </main>
    }
}

#[component]
fn SetupForm(token: String) -> impl IntoView {
    let call = Call::new();
    let preset = RwSignal::new(if language() == Language::Zh {
        Preset::China
    } else {
        Preset::UnitedStates
    });
    let submit = move |fields: Fields| {
        let form = forms::Setup {
            shop_name: fields.text("shop_name"),
            preset: fields.choice("preset").unwrap_or(preset.get_untracked()),
            time_zone: fields.text("time_zone"),
            labour_rate: fields.text("labour_rate"),
            diagnosis_fee: fields.text("diagnosis_fee"),
            tax_percent: fields.text("tax_percent"),
            self_inspection: fields.is_ticked("self_inspection"),
            manager: read_account(&fields, Role::Manager),
        };
        call.send_then(accounts::set_up(token.clone(), form), |()| reload_at("/staff"));
    };
    let suggested = move || {
        let zone = if preset.get() == Preset::China { "Asia/Shanghai" } else { "America/Chicago" };
        let settings = preset.get().settings(zone.into());
        view! {
            <Field name="time_zone" label=t!("setup-time-zone") value=zone />
            <div class="row">
                <Field name="labour_rate" label=t!("setup-labour-rate") numeric=true value=settings.labour_rate.to_string() />
                <Field name="diagnosis_fee" label=t!("diagnosis-fee") numeric=true value=settings.diagnosis_fee.to_string() />
                <Field name="tax_percent" label=t!("setup-tax") numeric=true value=settings.tax.parts_percent.to_string() />
            </div>
        }
    };
    let presets = options(Preset::VARIANTS, |preset| t!("preset", preset = preset.to_string()));
    let choose =
        move |event| preset.set(event_target_value(&event).parse().unwrap_or(Preset::UnitedStates));
    view! {
        <div class="card">
            <Form id="setup" call submit>
                <Select name="preset" label=t!("setup-preset") options=presets value=preset.get_untracked().to_string() on:change=choose />
                <Field name="shop_name" label=t!("setup-shop-name") />
                {suggested}
                <Tick name="self_inspection" label=t!("setup-self-inspection") />
                <h2>{t!("setup-manager")}</h2>
                <AccountFields />
                <Submit label=t!("setup-submit") />
            </Form>
        </div>
    }
}
