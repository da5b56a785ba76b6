//! One model: its price, where that came from, and a test of its connection.

use domain::{
    Arg, Phrase,
    models::{DOLLARS, ModelLine, ModelsView, PriceSource, Provider, Quote, ShopModel},
};
use leptos::prelude::*;

use super::{budgets::Meters, forms};
use crate::{
    api::models,
    components::*,
    words::{duration, say},
};

/// `own` is the record behind a model of the shop's.
pub(super) fn line(
    view: &ModelsView,
    line: &ModelLine,
    own: Option<&ShopModel>,
    meters: Meters,
) -> AnyView {
    let (call, tested) = (Call::new(), RwSignal::new(None::<Result<i64, Phrase>>));
    let model = line.model.clone();
    let test = move || {
        tested.set(None);
        let request = models::test_connection(model.clone());
        call.send_then(request, move |outcome| {
            tested.try_set(Some(outcome));
            meters.update();
        });
    };
    let outcome = move || {
        let (class, text) = match tested.get() {
            _ if call.is_pending() => ("banner", t!("models-testing")),
            Some(Ok(micros)) => ("banner good", t!("models-test-passed", took = duration(micros))),
            Some(Err(cause)) => ("banner danger", t!("models-test-failed", cause = cause)),
            None => return None,
        };
        Some(view! { <p class=class>{text}</p> })
    };
    view! {
        <li>
            <div class="heading">
                <p>
                    <strong>{line.name.clone()}</strong> " "
                    {line.takes_photos.then(|| view! { <span class="tag">{t!("models-takes-photos")}</span> })}
                </p>
                <div class="actions">
                    <Button label=t!("models-test") about=line.name.clone() click=test />
                    {own.map(|own| actions(view, own))}
                </div>
            </div>
            {line.price.as_ref().map(|(source, quote)| price(*source, quote))}
            {(!line.has_tariff).then(|| unpriced(view, line))}
            <div role="status">{outcome}</div>
            <Trouble call />
        </li>
    }
    .into_any()
}

fn actions(view: &ModelsView, own: &ShopModel) -> AnyView {
    let edit = Edit::of(own, |seen, fields| models::edit_model(seen, forms::read_model(&fields)));
    let remove = Edit::of(own, |seen, _| models::remove_model(seen));
    let kind = view.setup.provider(own.provider).map_or(Provider::Compatible, |its| its.kind);
    let (title, own, currency) = (own.name.clone(), own.clone(), view.currency.clone());
    view! {
        <EditDialog opener=t!("settings-edit") title=title.clone() edit>{forms::model(Some(&own), kind, &currency)}</EditDialog>
        <EditDialog opener=t!("settings-remove") title confirm=t!("settings-remove") danger=true edit=remove>
            <p>{t!("models-remove-model-terms")}</p>
        </EditDialog>
    }
    .into_any()
}

fn price(source: PriceSource, quote: &Quote) -> AnyView {
    let source = t!("models-price-source", source = source.to_string(), date = Arg::Date(quote.at));
    view! { <p class="muted">{t!("models-price-line", price = quote.wording(), source = source)}</p> }
        .into_any()
}

/// Why its cost cannot be counted, and what follows from that.
fn unpriced(view: &ModelsView, line: &ModelLine) -> AnyView {
    let cause = match &line.price {
        None => domain::phrase!("models-unpriced-none"),
        Some((_, quote)) if quote.currency == DOLLARS => domain::phrase!("models-unpriced-no-rate"),
        Some(_) => domain::phrase!("models-currency-other"),
    };
    let (class, effect) = match view.setup.spending.budgets.is_empty() {
        true => ("muted", t!("models-unpriced-uncounted")),
        false => ("banner warning", t!("models-unpriced-unused")),
    };
    view! { <p class=class>{say(&cause)} " " {effect}</p> }.into_any()
}
