//! Choosing who decides at each post.

use domain::{
    Arg,
    models::{Choices, ModelRef, Post, ServerModels, Setup, ShopModel, Slot},
    office::Changes,
    phrase,
};
use store::Tx;

use super::{lineup::find, stored::Stored};
use crate::{Actor, Result, edit::unchanged, error::refused, input::Form};

pub async fn choose(
    tx: &mut Tx,
    actor: &Actor,
    seen: &Choices,
    chosen: &Choices,
    server: &ServerModels,
) -> Result<()> {
    let mut stored = Stored::open(tx, actor).await?;
    unchanged(seen, &stored.setup.choices)?;
    let (mut form, mut changes) = (Form::default(), Changes::default());
    // A choice that stands is not checked again: the server's model may be away only for now.
    for slot in Slot::all().filter(|slot| seen.get(*slot) != chosen.get(*slot)) {
        let choice = chosen.get(slot);
        match choice.model().map(|model| find(&stored, model, server)) {
            Some(None) => form.reject(&slot.to_string(), phrase!("models-gone")),
            Some(Some(found)) if slot == Slot::Post(Post::Photos) && !found.model.takes_photos => {
                form.reject(&slot.to_string(), phrase!("models-takes-no-photos"));
            }
            _ => {}
        }
        let setup = &mut stored.setup;
        let [from, to] = [seen.get(slot), choice].map(|choice| setup.wording(slot, choice));
        changes = changes.of(slot.name(), from, to);
        setup.choices.set(slot, choice.clone());
    }
    form.finish()?;
    if changes.is_empty() {
        return Ok(());
    }
    stored.save(tx, actor, phrase!("audit-models-chosen", changes = changes)).await
}

pub(super) fn refuse_in_use(setup: &Setup, model: &ShopModel) -> Result<()> {
    let is_at = |slot: &Slot| setup.choices.get(*slot).model() == Some(&ModelRef::Shop(model.id));
    let slots = Vec::from_iter(Slot::all().filter(is_at).map(Slot::name));
    if slots.is_empty() {
        return Ok(());
    }
    Err(refused(phrase!("models-in-use", name = &model.name, slots = Arg::from_iter(slots))))
}
