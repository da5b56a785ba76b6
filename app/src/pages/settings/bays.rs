//! The shop's bays.

use domain::{Arg, Bay, Equipment};
use leptos::prelude::*;
use strum::VariantArray;

use super::SettingsPage;
use crate::{api::settings, components::*, words::say};

#[component]
pub fn Bays() -> impl IntoView {
    let bays = editable(Resource::new(|| (), |()| settings::list_bays()));
    let show = |bays: Vec<Bay>| {
        let edit =
            Edit::of(&(), |(), fields| settings::add_bay(fields.text("name"), equipment(&fields)));
        let columns = vec![t!("bays-name"), t!("bays-equipment"), t!("settings-actions")];
        view! {
            <div class="card wrapping">
                <div class="heading">
                    <p class="muted">{t!("bays-about")}</p>
                    <EditDialog class="primary" opener=t!("bays-add") title=t!("bays-add") edit>
                        {fields(String::new(), &[Equipment::Lift])}
                    </EditDialog>
                </div>
                <Table label=t!("bays-title") columns figures_from=2 rows=bays.into_iter().map(row).collect() />
            </div>
        }
    };
    view! { <SettingsPage title=t!("bays-title")>{loaded(bays, show)}</SettingsPage> }
}

fn row(bay: Bay) -> Vec<AnyView> {
    let edit = Edit::of(&bay, |seen, fields| {
        settings::edit_bay(seen, fields.text("name"), equipment(&fields))
    });
    let remove = Edit::of(&bay, |seen, _| settings::remove_bay(seen));
    let fitted =
        t!("verbatim", text = bay.equipment.iter().map(|each| each.name()).collect::<Arg>());
    let (name, title) = (bay.name.clone(), t!("bays-named", name = &bay.name));
    let actions = view! {
        <EditDialog opener=t!("settings-edit") title=title.clone() edit>{fields(bay.name.clone(), &bay.equipment)}</EditDialog>
        <EditDialog opener=t!("settings-remove") title confirm=t!("settings-remove") danger=true edit=remove>
            <p>{t!("bays-remove-terms")}</p>
        </EditDialog>
    };
    cells![name, fitted, actions]
}

fn fields(name: String, fitted: &[Equipment]) -> AnyView {
    let options = options(Equipment::VARIANTS, |each| say(&each.name()));
    let chosen = fitted.iter().map(Equipment::to_string).collect();
    view! {
        <Field name="name" label=t!("bays-name") value=name />
        <Ticks name="equipment" label=t!("bays-equipment") options chosen />
    }
    .into_any()
}

fn equipment(fields: &Fields) -> Vec<Equipment> {
    ticked(fields, "equipment", Equipment::VARIANTS)
}
