//! Who decides for each agent.

use domain::models::{Choice, ModelRef, ModelsView, Slot};
use leptos::prelude::*;

use super::{details, section};
use crate::{api::models, components::*, words::say};

pub(super) fn choices(view: &ModelsView) -> AnyView {
    let edit = Edit::of(&view.setup.choices, |seen, fields| {
        let mut chosen = seen.clone();
        for slot in Slot::all() {
            chosen.set(slot, fields.choice(&slot.to_string()).unwrap_or_default());
        }
        models::choose_models(seen, chosen)
    });
    let rows =
        details(Slot::all().filter_map(|slot| Some((say(&slot.name()), outcome(view, slot)?))));
    let view = view.clone();
    let content = view! {
        {rows}
        <div class="actions">
            <EditDialog class="" opener=t!("models-choose") title=t!("models-who") edit>
                <div class="row wide">{Slot::all().map(|slot| select(&view, slot)).collect_view()}</div>
            </EditDialog>
        </div>
    };
    section(t!("models-who"), t!("models-who-about"), content)
}

/// What a choice comes to, which is not always what was chosen. The default shows in the posts.
fn outcome(view: &ModelsView, slot: Slot) -> Option<String> {
    let model = match slot {
        Slot::Default => return None,
        Slot::Post(post) => view.firsts.get(&post),
        Slot::Fallback => view.fallback.as_ref(),
        Slot::Cheaper => view.setup.choices.cheaper.model(),
    };
    let line = view.models.iter().find(|line| Some(&line.model) == model);
    let choice = line.map_or(Choice::Rules, |line| Choice::Model(line.model.clone()));
    let who = view.setup.wording(slot, &choice);
    let is_barred =
        line.is_some_and(|line| !line.has_tariff) && !view.setup.spending.budgets.is_empty();
    Some(if is_barred { t!("models-barred", model = who) } else { say(&who) })
}

fn select(view: &ModelsView, slot: Slot) -> AnyView {
    let chosen = view.setup.choices.get(slot);
    let mut choices = vec![Choice::Inherit];
    choices.extend((slot != Slot::Cheaper).then_some(Choice::Rules));
    choices.extend(view.models.iter().map(|line| Choice::Model(line.model.clone())));
    let option = |choice: &Choice| (choice.to_string(), say(&view.setup.wording(slot, choice)));
    let mut options: Options = choices.iter().map(option).collect();
    if let Some(ModelRef::Server(name)) = chosen.model().filter(|_| !choices.contains(chosen)) {
        options.push((chosen.to_string(), t!("models-servers-gone", name = name)));
    }
    view! { <Select name=slot.to_string() label=say(&slot.name()) options value=chosen.to_string() /> }
        .into_any()
}
