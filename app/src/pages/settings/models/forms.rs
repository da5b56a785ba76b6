//! The fields of a provider and of a model, and reading them back.

use domain::models::{
    DOLLARS, ModelForm, Price, Provider, ProviderForm, Quote, ShopModel, ShopProvider, TypedKey,
};
use leptos::prelude::*;
use rust_decimal::Decimal;
use strum::VariantArray;

use crate::{components::*, words::say};

/// No more than it takes to start. The rest has usual values, which can be changed afterwards.
pub(super) fn new_provider(currency: String) -> AnyView {
    let kind = RwSignal::new(None);
    let is_local = Memo::new(move |_| kind.get() == Some(Provider::Ollama));
    let price = move || {
        let suggested = is_local.get().then(Price::default);
        untrack(|| afresh(rates(suggested, false)))
    };
    view! {
        <div on:change=move |event| kind.set(event_target_value(&event).parse().ok())>{kinds(Provider::OpenAi)}</div>
        <Field name="url" label=t!("models-address") hint=t!("models-address-hint") kind="url" />
        <Field name="key" label=t!("models-key") hint=t!("models-key-hint") kind="password" autocomplete="new-password" />
        {name_and_photos(None)}
        {price}
        {currencies(None, &currency)}
        <Field name="name" label=t!("models-provider-name") hint=t!("models-provider-name-hint") />
    }
    .into_any()
}

pub(super) fn provider(provider: &ShopProvider) -> AnyView {
    let ShopProvider { kind, name, url, timeout_seconds, most_at_once, .. } = provider.clone();
    let has_key = provider.key_saved_at.is_some();
    let hint = if has_key { t!("models-key-kept") } else { t!("models-key-hint") };
    view! {
        {kinds(kind)}
        <Field name="name" label=t!("models-provider-name") value=name />
        <Field name="url" label=t!("models-address") hint=t!("models-address-hint") kind="url" value=url.unwrap_or_default() />
        <Field name="key" label=t!("models-key") hint kind="password" autocomplete="new-password" />
        {has_key.then(|| view! { <Tick name="remove_key" label=t!("models-key-remove") /> })}
        <div class="row">
            <Field name="timeout" label=t!("models-timeout") numeric=true value=timeout_seconds.to_string() />
            <Field name="at_once" label=t!("models-at-once") numeric=true value=most_at_once.to_string() />
        </div>
    }
    .into_any()
}

pub(super) fn model(own: Option<&ShopModel>, kind: Provider, currency: &str) -> AnyView {
    let typed = own.and_then(|own| own.price.as_ref());
    let suggested = (own.is_none() && kind == Provider::Ollama).then(Price::default);
    let price = typed.map(|quote| quote.price).or(suggested);
    view! { {name_and_photos(own)} {rates(price, true)} {currencies(typed, currency)} }.into_any()
}

fn kinds(chosen: Provider) -> AnyView {
    let options = options(Provider::VARIANTS, |kind| say(&kind.name()));
    view! { <Select name="kind" label=t!("models-kind") options value=chosen.to_string() /> }
        .into_any()
}

fn name_and_photos(own: Option<&ShopModel>) -> AnyView {
    let (value, ticked) = own.map(|own| (own.name.clone(), own.takes_photos)).unwrap_or_default();
    view! {
        <Field name="model" label=t!("models-model-name") hint=t!("models-model-name-hint") value />
        <Tick name="takes_photos" label=t!("models-takes-photos") ticked />
    }
    .into_any()
}

fn rates(price: Option<Price>, with_cache: bool) -> AnyView {
    let field = |name: &'static str, rate: Option<Decimal>| {
        let value = rate.map(|rate| rate.to_string()).unwrap_or_default();
        view! { <Field name label=t!("models-rate-of", bucket = name) numeric=true value /> }
    };
    // Left empty, so that it goes on following the input's price.
    let cached = |rate: fn(Price) -> Decimal| price.filter(|it| rate(*it) != it.input).map(rate);
    let cache = with_cache.then(|| {
        view! {
            <div class="row">{field("cache_read", cached(|it| it.cache_read))} {field("cache_write", cached(|it| it.cache_write))}</div>
            <div class="note"><p>{t!("models-cache-hint")}</p></div>
        }
    });
    view! {
        <fieldset class="field">
            <legend>{t!("models-price")}</legend>
            <div class="row">{field("input", price.map(|it| it.input))} {field("output", price.map(|it| it.output))}</div>
            <div class="note"><p>{t!("models-price-hint")}</p></div>
            {cache}
        </fieldset>
    }
    .into_any()
}

/// A typed price stays in its currency, even one that the shop has left, until another is chosen.
fn currencies(typed: Option<&Quote>, shops: &str) -> AnyView {
    let value = typed.map_or(shops, |quote| &quote.currency).to_owned();
    let codes = Vec::from_iter(std::collections::BTreeSet::from([&value, shops, DOLLARS]));
    if codes == [DOLLARS] {
        return view! { <input type="hidden" name="currency" value=DOLLARS /> }.into_any();
    }
    let options = options(&codes, String::from);
    view! { <Select name="currency" label=t!("models-currency") options value /> }.into_any()
}

pub(super) fn read_provider(fields: &Fields) -> ProviderForm {
    ProviderForm {
        kind: fields.choice("kind").unwrap_or(Provider::Compatible),
        name: fields.text("name"),
        url: fields.text("url"),
        key: TypedKey(fields.text("key")),
        remove_key: fields.is_ticked("remove_key"),
        timeout: fields.text("timeout"),
        at_once: fields.text("at_once"),
    }
}

pub(super) fn read_model(fields: &Fields) -> ModelForm {
    ModelForm {
        name: fields.text("model"),
        takes_photos: fields.is_ticked("takes_photos"),
        currency: fields.text("currency"),
        input: fields.text("input"),
        cache_read: fields.text("cache_read"),
        cache_write: fields.text("cache_write"),
        output: fields.text("output"),
    }
}
