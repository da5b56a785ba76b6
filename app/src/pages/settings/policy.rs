//! Which actions need whom.

use domain::office::{Setting, SettingsView};
use leptos::prelude::*;

use super::{
    SettingsPage,
    section::{Rows, Section},
};
use crate::{api::settings, components::*};

const ESTIMATES: Rows = &[&[Setting::EstimateAdvisor, Setting::EstimateManager]];
const ORDERS: Rows = &[&[Setting::OrderAdvisor, Setting::OrderManager]];
const GIVING: Rows = &[&[Setting::Discount], &[Setting::Goodwill, Setting::Refund]];
const WAITING: Rows =
    &[&[Setting::LaterPromise], &[Setting::Confidence], &[Setting::EscalateAfter]];

#[component]
pub fn PolicySettings() -> impl IntoView {
    let view = Resource::new(|| (), |()| settings::shop_settings());
    let sections = |SettingsView { shop, .. }| {
        let latest = RwSignal::new(shop);
        view! {
            <div class="stack">
                <p class="banner accent">{t!("settings-policy-always")}</p>
                <Section title=t!("settings-estimates") about=t!("settings-estimates-about") rows=ESTIMATES latest />
                <Section title=t!("settings-orders") about=t!("settings-orders-about") rows=ORDERS latest />
                <Section title=t!("settings-giving") about=t!("settings-giving-about") rows=GIVING latest />
                <Section title=t!("settings-waiting") about=t!("settings-waiting-about") rows=WAITING latest />
            </div>
        }
    };
    view! { <SettingsPage title=t!("settings-policy")>{loaded(view, sections)}</SettingsPage> }
}
