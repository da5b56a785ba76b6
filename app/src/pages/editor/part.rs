//! One part line in the editor: the grades side by side, a search, or a part typed by hand.

use domain::{
    Grade, Offer, PartId, PartLine,
    forms::{PartEdit, Pick},
};
use leptos::prelude::*;

use super::{Editor, no_submit};
use crate::{
    api::estimates,
    components::*,
    words::{money, say, text},
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    None,
    Stock(PartId),
    Typed,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) key: u32,
    start: StoredValue<PartLine>,
    options: RwSignal<Vec<Offer>>,
    choice: RwSignal<Choice>,
}

impl Line {
    pub(super) fn new(key: u32, start: PartLine, options: Vec<Offer>) -> Line {
        let choice = start
            .chosen
            .as_ref()
            .map_or(Choice::None, |offer| offer.part.map_or(Choice::Typed, Choice::Stock));
        Line {
            key,
            start: StoredValue::new(start),
            options: RwSignal::new(options),
            choice: RwSignal::new(choice),
        }
    }

    fn offer(&self) -> Option<Offer> {
        let Choice::Stock(part) = self.choice.get() else { return None };
        self.options.read().iter().find(|offer| offer.part == Some(part)).cloned()
    }

    pub(super) fn read(&self, fields: &Fields) -> PartEdit {
        let (start, field) = (PartEdit::of(self.key, &self.start.read_value()), |name: &str| {
            format!("{name}-{}", self.key)
        });
        let pick = match self.choice.get_untracked() {
            Choice::None => Pick::Unpriced,
            Choice::Stock(part) => Pick::Stock(part),
            Choice::Typed => Pick::Typed {
                name: fields.text(&field("part")),
                number: fields.text(&field("number")),
                grade: fields.choice(&field("grade")).unwrap_or(Grade::Aftermarket),
                price: fields.text(&field("price")),
                cost: fields.text(&field("cost")),
            },
        };
        let offer = untrack(|| self.offer());
        PartEdit {
            // A line that was added by hand goes by the name of its part.
            name: offer
                .as_ref()
                .filter(|_| start.name.en.is_empty())
                .map_or(start.name.clone(), |offer| offer.name.clone()),
            quantity: fields.text(&field("quantity")),
            fits: offer.is_some_and(|offer| offer.fits) || fields.is_ticked(&field("fits")),
            to_order: fields.is_ticked(&field("order")),
            pick,
            ..start
        }
    }
}

#[component]
pub(super) fn PartFields(editor: Editor, line: Line, remove: Callback<u32>) -> impl IntoView {
    let (start, key) = (line.start.get_value(), line.key);
    let field = move |name: &str| format!("{name}-{key}");
    let (found, edit) = (Latest::<Vec<Offer>>::new(), PartEdit::of(key, &start));
    let name = Some(text(&start.need.name))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| t!("column-part"));
    let radio = move |choice: Choice, label: AnyView| {
        view! {
            <label class="choice">
                <input type="radio" name=field("pick") prop:checked=move || line.choice.get() == choice on:input=move |_| line.choice.set(choice) />
                {label}
            </label>
        }
    };
    let option =
        move |offer: Offer| radio(offer.part.map_or(Choice::None, Choice::Stock), describe(&offer));
    let result = move |offer: Offer| {
        let label = describe(&offer);
        let choose = move |_| {
            if line.options.read().iter().all(|other| other.part != offer.part) {
                line.options.write().push(offer.clone());
            }
            line.choice.set(offer.part.map_or(Choice::None, Choice::Stock));
            found.clear();
            editor.recount();
        };
        view! { <button type="button" on:click=choose>{label}</button> }.into_any()
    };
    let is_typed = move || line.choice.get() == Choice::Typed;
    let unconfirmed = move || is_typed() || line.offer().is_some_and(|offer| !offer.fits);
    let uncounted = move || is_typed() || line.offer().is_some_and(|offer| !offer.counted);
    let to_order = Memo::new(move |_| {
        line.offer().map_or(edit.to_order, |offer| !offer.counted && !offer.in_stock)
    });
    let typed = start.chosen.clone().filter(|offer| offer.part.is_none());
    let value = |read: fn(&Offer) -> String| typed.as_ref().map(read).unwrap_or_default();
    let (number, grade) = (value(|it| it.number.clone()), value(|it| it.grade.to_string()));
    let (price, cost) = (value(|it| it.price.to_string()), value(|it| it.cost.to_string()));
    let grades = options(Desk::here().shop.settings.preset.grades(), |grade| say(&grade.name()));
    let car = editor.car.run(());
    view! {
        <fieldset class="edit-part" aria-label=name.clone()>
            <div class="amount">
                <strong>
                    {name.clone()} " "
                    <Show when=move || line.choice.get() == Choice::None><span class="tag danger">{t!("price-missing")}</span></Show>
                </strong>
                <Button class="quiet" label=t!("remove") about=name.clone() click=move || remove.run(key) />
            </div>
            <div class="choices offers">
                <For each=move || line.options.get() key=|offer| offer.part children=option />
                {radio(Choice::Typed, t!("editor-type-part").into_any())}
            </div>
            // Hidden, not removed, so that changing one's mind loses nothing typed.
            <div class="row" hidden=move || !is_typed()>
                <Field name=field("part") label=t!("column-part") value=text(&start.need.name) />
                <Field name=field("number") label=t!("editor-part-number") value=number />
                <Select name=field("grade") label=t!("label-grade") options=grades value=grade />
                <Field name=field("price") label=t!("label-price") numeric=true value=price />
                <Field name=field("cost") label=t!("label-cost") numeric=true value=cost />
            </div>
            <Show when=move || !is_typed()><Mistake name=field("part") /></Show>
            <div class="row">
                <Field name=field("quantity") label=t!("label-quantity") numeric=true value=edit.quantity />
                <Field name=field("part-search") kind="search" label=t!("editor-find-part") on:keydown=no_submit
                    on:input=move |event| found.search(&event, |text| estimates::find_parts(editor.seat, text)) />
            </div>
            {found.list(t!("editor-no-part-found"), result)}
            <div class="row" hidden=move || !unconfirmed() && !uncounted()>
                <div hidden=move || !unconfirmed()>
                    <Tick name=field("fits") label=t!("editor-fits", model = format!("{} {}", car.make, car.model)) ticked=start.chosen.as_ref().is_none_or(|offer| offer.fits && offer.part.is_none()) />
                </div>
                <div hidden=move || !uncounted()>{move || afresh(view! { <Tick name=field("order") label=t!("edit-to-order") ticked=to_order.get() /> })}</div>
            </div>
        </fieldset>
    }
}

fn describe(offer: &Offer) -> AnyView {
    let stock = match (offer.counted, offer.in_stock) {
        (false, _) => view! { <span class="tag">{t!("stock-not-counted")}</span> },
        (true, true) => view! { <span class="tag good">{t!("editor-in-stock")}</span> },
        (true, false) => view! { <span class="tag warning">{t!("editor-to-order")}</span> },
    };
    view! {
        <span class="offer">
            <strong>{say(&offer.grade.name())} " · " {money(offer.price)}</strong>
            <span class="muted">{offer.number.clone()} " " {text(&offer.name)}</span>
            <span>{stock} " " {(!offer.fits).then(|| view! { <span class="tag warning">{t!("fit-unknown")}</span> })}</span>
        </span>
    }
    .into_any()
}
