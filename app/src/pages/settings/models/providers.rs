//! The shop's providers, each with its models, and then the server's models.

use domain::models::{ModelRef, ModelsView, ShopProvider};
use leptos::prelude::*;

use super::{budgets::Meters, forms, model, section};
use crate::{api::models, components::*, words::say};

pub(super) fn providers(view: &ModelsView, meters: Meters) -> AnyView {
    let edit = Edit::of(&(), |(), fields| {
        models::add_provider(forms::read_provider(&fields), forms::read_model(&fields))
    });
    let own = view.setup.providers.iter().map(|each| provider(view, each, meters)).collect_view();
    let servers = view.models.iter().filter(|line| matches!(line.model, ModelRef::Server(_)));
    let servers = Vec::from_iter(servers.map(|line| model::line(view, line, None, meters)));
    let servers = (!servers.is_empty()).then(|| {
        view! {
            <div class="provider">
                <h3>{t!("models-of-server")}</h3>
                <p class="muted">{t!("models-of-server-about")}</p>
                <ul class="lines">{servers}</ul>
            </div>
        }
    });
    let (currency, is_first) = (view.currency.clone(), view.setup.providers.is_empty());
    let content = view! {
        {view.models.is_empty().then(|| view! { <p>{t!("models-none")}</p> })}
        {own}
        {servers}
        <div class="actions">
            <EditDialog class=if is_first { "primary" } else { "" } opener=t!("models-add-provider") title=t!("models-add-provider") edit>
                {forms::new_provider(currency.clone())}
            </EditDialog>
        </div>
    };
    section(t!("models-providers"), t!("models-providers-about"), content)
}

fn provider(view: &ModelsView, provider: &ShopProvider, meters: Meters) -> AnyView {
    let edit = Edit::of(provider, |seen, fields| {
        models::edit_provider(seen, forms::read_provider(&fields))
    });
    let remove = Edit::of(provider, |seen, _| models::remove_provider(seen));
    let add =
        Edit::of(&provider.id, |id, fields| models::add_model(id, forms::read_model(&fields)));
    let lines =
        view.setup.models.iter().filter(|own| own.provider == provider.id).filter_map(|own| {
            let line = view.models.iter().find(|line| line.model == ModelRef::Shop(own.id))?;
            Some(model::line(view, line, Some(own), meters))
        });
    let lines = lines.collect_view();
    let (name, kind, currency) = (provider.name.clone(), provider.kind, view.currency.clone());
    let address = provider.url.clone().unwrap_or_else(|| t!("models-usual-address"));
    let key = t!("models-key-tag", saved = provider.key_saved_at.is_some().to_string());
    let provider = provider.clone();
    view! {
        <div class="provider" role="group" aria-label=name.clone()>
            <div class="heading">
                <h3>{name.clone()} " " <span class="tag">{key}</span></h3>
                <div class="actions">
                    <EditDialog opener=t!("models-add-model") title=t!("models-add-model-to", name = &name) edit=add>
                        {forms::model(None, kind, &currency)}
                    </EditDialog>
                    <EditDialog opener=t!("models-edit-provider") title=name.clone() edit>{forms::provider(&provider)}</EditDialog>
                    <EditDialog opener=t!("models-remove-provider") title=name.clone() confirm=t!("settings-remove") danger=true edit=remove>
                        <p>{t!("models-remove-provider-terms")}</p>
                    </EditDialog>
                </div>
            </div>
            <p class="muted">{format!("{} · {address}", say(&kind.name()))}</p>
            <ul class="lines">{lines}</ul>
        </div>
    }
    .into_any()
}
