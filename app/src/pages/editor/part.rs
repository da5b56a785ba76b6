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
    /// What the fields for a typed part start from.
    typed: RwSignal<Typed>,
}

#[derive(Clone, Default)]
struct Typed {
    name: String,
    number: String,
    grade: Option<Grade>,
    price: String,
    cost: String,
}

impl Line {
    pub(super) fn new(key: u32, start: PartLine, options: Vec<Offer>) -> Line {
        let choice = start
            .chosen
            .as_ref()
            .map_or(Choice::None, |offer| offer.part.map_or(Choice::Typed, Choice::Stock));
        let name = text(&start.need.name);
        let typed = match start.chosen.clone().filter(|offer| offer.part.is_none()) {
            Some(Offer { number, grade, price, cost, .. }) => Typed {
                name,
                number,
                grade: Some(grade),
                price: price.to_string(),
                cost: cost.to_string(),
            },
            None => Typed { name, ..Typed::default() },
        };
        let (options, choice, typed) =
            (RwSignal::new(options), RwSignal::new(choice), RwSignal::new(typed));
        Line { key, start: StoredValue::new(start), options, choice, typed }
    }

    fn typed_in(&self, fields: &Fields) -> Typed {
        let text = |name: &str| fields.text(&format!("{name}-{}", self.key));
        Typed {
            name: text("part"),
            number: text("number"),
            grade: text("grade").parse().ok(),
            price: text("price"),
            cost: text("cost"),
        }
    }

    /// The field, if this is a typed part and nobody has said its grade.
    pub(super) fn missing_grade(&self, fields: &Fields) -> Option<String> {
        let is_missing =
            self.choice.get_untracked() == Choice::Typed && self.typed_in(fields).grade.is_none();
        is_missing.then(|| format!("grade-{}", self.key))
    }

    fn choose(&self, offer: Offer) {
        self.choice.set(offer.part.map_or(Choice::None, Choice::Stock));
        if self.options.read_untracked().iter().all(|other| other.part != offer.part) {
            self.options.write().push(offer);
        }
    }

    fn copy(&self, other: Line, fields: &Fields) {
        self.typed.set(other.typed_in(fields));
        self.choice.set(other.choice.get_untracked());
        untrack(|| other.offer()).into_iter().for_each(|offer| self.choose(offer));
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
            Choice::Typed => {
                // The totals are wanted before there is a grade. Nothing is saved without one.
                let Typed { name, number, grade, price, cost } = self.typed_in(fields);
                Pick::Typed {
                    name,
                    number,
                    grade: grade.unwrap_or(Grade::Aftermarket),
                    price,
                    cost,
                }
            }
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
            line.choose(offer.clone());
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
    let typed_fields = move || {
        let Typed { name, number, grade, price, cost } = line.typed.get();
        afresh(view! {
            <Field name=field("part") label=t!("column-part") value=name />
            <Field name=field("number") label=t!("editor-part-number") value=number />
            <GradeField name=field("grade") grade />
            <Field name=field("price") label=t!("label-price") numeric=true value=price />
            <Field name=field("cost") label=t!("label-cost") numeric=true value=cost />
        })
    };
    // The other wheel takes the same part, and it need not be found or typed twice.
    let kind = start.need.kind.clone();
    let twin = Memo::new(move |_| {
        let mut earlier = editor.lines().into_iter().take_while(|other| other.key != key);
        let twin = earlier.find(|other| {
            kind.is_some()
                && other.start.read_value().need.kind == kind
                && other.choice.get() != Choice::None
        });
        twin.filter(|_| line.choice.get() == Choice::None).map(|twin| twin.key)
    });
    let copy = move || {
        let twin = editor.lines().into_iter().find(|other| Some(other.key) == twin.get());
        if let Some((twin, fields)) = twin.zip(Fields::of(editor.form)) {
            line.copy(twin, &fields);
            editor.recount();
        }
    };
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
            <div class="row" hidden=move || !is_typed()>{typed_fields}</div>
            <Show when=move || twin.get().is_some()><div class="actions"><Button label=t!("editor-same-as-above") click=copy /></div></Show>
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
