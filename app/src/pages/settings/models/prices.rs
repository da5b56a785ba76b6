//! The imported price list, and the exchange rate.

use domain::{
    Arg, Problem,
    models::{
        DOLLARS, LARGEST_PRICE_FILE_BYTES, LARGEST_PRICE_FILE_MEGABYTES, ModelsView,
        price_file_too_large,
    },
    phrase,
};
use leptos::prelude::*;
use web_sys::{File, FormData, HtmlInputElement};

use super::section;
use crate::{
    api::{Outcome, models},
    components::*,
};

pub(super) fn prices(view: &ModelsView) -> AnyView {
    let (call, refresh, notice) = (Call::new(), Refresh::here(), Notice::here());
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            call.send_then(upload(file), move |()| {
                notice.show(phrase!("models-list-imported"));
                refresh.run();
            });
        }
        input.set_value("");
    };
    let list = match view.price_list {
        Some(list) => t!("models-list", models = list.models, date = Arg::Date(list.imported_at)),
        None => t!("models-no-list"),
    };
    // A file chosen before the page's code has loaded would go nowhere.
    let is_live = RwSignal::new(false);
    Effect::new(move || is_live.set(true));
    let content = view! {
        <p>{list}</p>
        <p class="muted">{t!("models-list-hint", most = LARGEST_PRICE_FILE_MEGABYTES)}</p>
        <div class="actions">
            <label class="button upload" aria-busy=move || call.is_pending().to_string()>
                {t!("models-import")}
                <input class="unseen" type="file" accept=".json,application/json" disabled=move || !is_live.get() on:change=choose />
            </label>
        </div>
        <Trouble call />
        {(view.currency != DOLLARS).then(|| exchange(view))}
    };
    section(t!("models-prices"), t!("models-prices-about"), content)
}

async fn upload(file: File) -> Outcome<()> {
    if file.size() > LARGEST_PRICE_FILE_BYTES as f64 {
        return Err(Problem::Refused(price_file_too_large()).into());
    }
    let form = FormData::new().map_err(|_| Problem::Unavailable)?;
    form.append_with_blob("file", &file).map_err(|_| Problem::Unavailable)?;
    models::upload_model_prices(form.into()).await
}

fn exchange(view: &ModelsView) -> AnyView {
    let currency = view.currency.clone();
    let stated = view.setup.spending.exchange_to(&currency).cloned();
    let rate = stated.as_ref().map(|stated| stated.rate.to_string()).unwrap_or_default();
    let sentence = match stated.as_ref().map(|stated| Arg::Date(stated.at)) {
        Some(date) => t!("models-exchange", rate = &rate, currency = &currency, date = date),
        None => t!("models-no-exchange", currency = &currency),
    };
    let edit = Edit::of(&(stated, currency.clone()), |(seen, currency), fields| {
        models::set_exchange(seen, currency, fields.text("rate"))
    });
    view! {
        <p>{sentence}</p>
        <div class="actions">
            <EditDialog class="" opener=t!("models-set-exchange") title=t!("models-set-exchange") edit>
                <Field name="rate" label=t!("models-rate", currency = &currency) hint=t!("models-rate-hint") numeric=true value=rate.clone() />
            </EditDialog>
        </div>
    }
    .into_any()
}
