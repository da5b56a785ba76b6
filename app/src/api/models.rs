//! The manager's language models: providers, choices, prices and budgets.

use std::collections::BTreeMap;

use domain::{
    Money, Phrase, ProviderId,
    models::{
        Choices, Exchange, Meter, ModelForm, ModelRef, ModelsView, Period, ProviderForm, ShopModel,
        ShopProvider,
    },
};
use leptos::{
    prelude::*,
    server_fn::codec::{Json, MultipartData, MultipartFormData},
};
#[cfg(feature = "ssr")]
use {
    super::context::{read, services, staff},
    domain::{Problem, models::LARGEST_PRICE_FILE_BYTES, phrase},
    workshop::{Actor, models},
};

use super::Failure;

#[server(endpoint = "model_settings", input = Json)]
pub async fn model_settings() -> Result<(ModelsView, Vec<Meter>), Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    let mut conn = read().await?;
    let view = models::view(&mut conn, &actor, services.lab.server_models()).await?;
    Ok((view, meters(&mut conn, &actor).await?))
}

#[server(endpoint = "budget_meters", input = Json)]
pub async fn budget_meters() -> Result<Vec<Meter>, Failure> {
    let actor = staff(None).await?;
    meters(&mut read().await?, &actor).await
}

#[cfg(feature = "ssr")]
async fn meters(conn: &mut store::Conn, actor: &Actor) -> Result<Vec<Meter>, Failure> {
    let mut meters = models::meters(conn, actor).await?;
    for meter in &mut meters {
        meter.spent_nanos = runtime::budget::spent_since(conn, actor.shop(), meter.since).await?;
    }
    Ok(meters)
}

#[server(endpoint = "add_provider", input = Json)]
pub async fn add_provider(form: ProviderForm, model: ModelForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::add_provider, &actor, &form, &model);
    Ok(())
}

#[server(endpoint = "edit_provider", input = Json)]
pub async fn edit_provider(seen: ShopProvider, form: ProviderForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::edit_provider, &actor, &seen, &form);
    Ok(())
}

#[server(endpoint = "remove_provider", input = Json)]
pub async fn remove_provider(seen: ShopProvider) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::remove_provider, &actor, &seen);
    Ok(())
}

#[server(endpoint = "add_model", input = Json)]
pub async fn add_model(provider: ProviderId, form: ModelForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::add_model, &actor, provider, &form);
    Ok(())
}

#[server(endpoint = "edit_model", input = Json)]
pub async fn edit_model(seen: ShopModel, form: ModelForm) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::edit_model, &actor, &seen, &form);
    Ok(())
}

#[server(endpoint = "remove_model", input = Json)]
pub async fn remove_model(seen: ShopModel) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::remove_model, &actor, &seen);
    Ok(())
}

#[server(endpoint = "choose_models", input = Json)]
pub async fn choose_models(seen: Choices, chosen: Choices) -> Result<(), Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    commit!(models::choose, &actor, &seen, &chosen, services.lab.server_models());
    Ok(())
}

#[server(endpoint = "set_budgets", input = Json)]
pub async fn set_budgets(
    seen: BTreeMap<Period, Money>,
    currency: String,
    typed: BTreeMap<Period, String>,
) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::set_budgets, &actor, &seen, &currency, &typed);
    Ok(())
}

#[server(endpoint = "set_exchange", input = Json)]
pub async fn set_exchange(
    seen: Option<Exchange>,
    currency: String,
    rate: String,
) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(models::set_exchange, &actor, seen.as_ref(), &currency, &rate);
    Ok(())
}

/// The form's one part is the file.
#[server(endpoint = "upload_model_prices", input = MultipartFormData)]
pub async fn upload_model_prices(form: MultipartData) -> Result<(), Failure> {
    let actor = staff(None).await?;
    let broken = || Problem::Refused(phrase!("import-upload-broken"));
    let mut form = form.into_inner().ok_or_else(broken)?;
    let mut part = form.next_field().await.ok().flatten().ok_or_else(broken)?;
    let mut bytes = Vec::new();
    while bytes.len() <= LARGEST_PRICE_FILE_BYTES
        && let Some(chunk) = part.chunk().await.map_err(|_| broken())?
    {
        bytes.extend(chunk);
    }
    let file = models::PriceFile::read(&actor, &bytes)?;
    commit!(models::import_prices, &actor, file);
    Ok(())
}

/// How many microseconds the model took to call a tool, or why it did not.
#[server(endpoint = "test_connection", input = Json)]
pub async fn test_connection(model: ModelRef) -> Result<Result<i64, Phrase>, Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    let mut conn = read().await?;
    let model = models::to_test(&mut conn, &actor, &model, services.lab.server_models()).await?;
    let budgets = models::budgets(&mut conn, &actor).await?;
    drop(conn);
    let outcome = services.lab.test_connection(actor.shop(), &model, &budgets).await?;
    Ok(outcome.map(|took| took.as_micros().try_into().unwrap_or(i64::MAX)))
}
