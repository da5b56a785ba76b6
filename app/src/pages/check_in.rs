//! Checking a car in: find or add it, take the complaint and consent, and hand over the link.

use domain::{
    Customer, DistanceUnit, Powertrain,
    forms::{self, Car, NewVehicle, Owner},
    phrase,
    views::{KnownCar, Link, Sample},
};
use leptos::{prelude::*, task::spawn_local};
use strum::VariantArray;

use crate::{
    api::{Outcome, shop, visits},
    components::*,
    words::{language, say, text},
};

#[component]
pub fn CheckIn() -> impl IntoView {
    let link = RwSignal::new(None::<Link>);
    let step = move || {
        match link.get() {
        None => view! { <CheckInForm done=move |made| link.set(Some(made)) /> }.into_any(),
        Some(made) => view! {
            <h2>{t!("check-in-done")}</h2>
            <CustomerLink link=made.clone() />
            <div class="actions">
                <a class="button primary" href=format!("/visits/{}", made.visit)>{t!("check-in-open-visit")}</a>
                <Button label=t!("check-in-another") click=move || link.set(None) />
            </div>
        }
        .into_any(),
    }
    };
    view! {
        <StaffPage title=t!("nav-check-in")>
            <div class="narrow stack">
                <h1>{t!("nav-check-in")}</h1>
                <div class="card">{move || afresh(step())}</div>
            </div>
        </StaffPage>
    }
}

#[derive(Clone, PartialEq)]
enum Choice {
    Searching,
    Known(KnownCar),
    /// A new car, for a known customer or a new one.
    New(Option<Customer>),
}

#[component]
pub fn CheckInForm(
    #[prop(into)] done: Callback<(Link,)>,
    #[prop(optional)] sample: Option<Sample>,
) -> impl IntoView {
    let (desk, call, language) = (Desk::here(), Call::new(), language());
    let (seat, unit, fee) =
        (desk.seat, desk.shop.settings.distance_unit, desk.shop.settings.diagnosis_fee);
    let complaint = sample.as_ref().map(|sample| text(&sample.complaint)).unwrap_or_default();
    let choice =
        RwSignal::new(sample.map_or(Choice::Searching, |sample| Choice::Known(sample.car)));

    let submit = move |fields: Fields| {
        let car = match choice.get_untracked() {
            Choice::Searching => return call.reject("search", phrase!("field-choose-car")),
            Choice::Known(known) => Car::Known(known.vehicle.id),
            Choice::New(Some(customer)) => {
                Car::New(Owner::Known(customer.id), read_vehicle(&fields))
            }
            Choice::New(None) => Car::New(
                Owner::New { name: fields.text("name"), phone: fields.text("phone"), language },
                read_vehicle(&fields),
            ),
        };
        let form = forms::CheckIn {
            car,
            complaint: fields.text("complaint"),
            odometer: fields.text("odometer"),
            unit: fields.choice("unit").unwrap_or(unit),
            consent: fields.is_ticked("consent"),
        };
        call.send_then(visits::check_in(seat, form), move |link| _ = done.try_run((link,)));
    };

    let search_again = move || view! { <Button class="quiet" label=t!("check-in-search-again") click=move || choice.set(Choice::Searching) /> };
    let car = move || match choice.get() {
        Choice::Searching => view! { <Search choice /> }.into_any(),
        Choice::Known(known) => {
            view! { <div class="chosen">{describe(&known)} {search_again()}</div> }.into_any()
        }
        Choice::New(customer) => {
            view! { <NewCar customer /> <div class="actions">{search_again()}</div> }.into_any()
        }
    };
    let units =
        options(DistanceUnit::VARIANTS, |unit| t!("distance-unit", unit = unit.to_string()));
    view! {
        <Form id="check-in" call submit>
            {move || afresh(car())}
            <TextArea name="complaint" label=t!("check-in-complaint") value=complaint hint=t!("check-in-complaint-hint") />
            <div class="row">
                <Field name="odometer" label=t!("check-in-odometer") numeric=true />
                <Select name="unit" label=t!("check-in-unit") options=units value=unit.to_string() />
            </div>
            <Tick name="consent" label=t!("check-in-consent", fee = fee) />
            <Submit label=t!("check-in-submit") />
        </Form>
    }
}

#[component]
fn Search(choice: RwSignal<Choice>) -> impl IntoView {
    let seat = Desk::here().seat;
    let (typed, found) =
        (StoredValue::new(String::new()), RwSignal::new(None::<Outcome<Vec<KnownCar>>>));
    let search = move |event| {
        let text = event_target_value(&event);
        typed.set_value(text.clone());
        spawn_local(async move {
            let cars = shop::find_cars(seat, text.clone()).await;
            // Answers can arrive out of order.
            if typed.try_get_value().is_some_and(|latest| latest == text) {
                found.set((!text.trim().is_empty()).then_some(cars));
            }
        });
    };
    let result = move |known: KnownCar| {
        let (description, customer) = (describe(&known), known.customer.clone());
        view! {
            <li>
                <button type="button" on:click=move |_| choice.set(Choice::Known(known.clone()))>{description}</button>
                <Button class="quiet" label=t!("check-in-other-car") click=move || choice.set(Choice::New(Some(customer.clone()))) />
            </li>
        }
    };
    let results = move || {
        found.get().map(|cars| match cars {
            Ok(cars) if cars.is_empty() => {
                view! { <p class="muted">{t!("check-in-none-found")}</p> }.into_any()
            }
            Ok(cars) => {
                view! { <ul class="results">{cars.into_iter().map(result).collect_view()}</ul> }
                    .into_any()
            }
            Err(failure) => view! { <p class="mistake">{say(&failure.0.message())}</p> }.into_any(),
        })
    };
    view! {
        <Field name="search" label=t!("check-in-search") kind="search" hint=t!("check-in-search-hint") on:input=search />
        <div aria-live="polite">{results}</div>
        <div class="actions"><Button label=t!("check-in-new") click=move || choice.set(Choice::New(None)) /></div>
    }
}

fn describe(KnownCar { customer, vehicle }: &KnownCar) -> impl IntoView + use<> {
    view! {
        <span>
            <strong>{vehicle.label()}</strong> " " <span class="plate">{vehicle.plate.clone()}</span> <br />
            <span class="muted">{format!("{} · {}", customer.name, customer.phone)}</span>
        </span>
    }
}

#[component]
fn NewCar(customer: Option<Customer>) -> impl IntoView {
    let owner = match customer {
        Some(customer) => {
            view! { <p><strong>{customer.name}</strong> " · " {customer.phone}</p> }.into_any()
        }
        None => view! {
            <div class="row">
                <Field name="name" label=t!("check-in-customer-name") />
                <Field name="phone" label=t!("check-in-phone") kind="tel" />
            </div>
        }
        .into_any(),
    };
    let powertrains = options(Powertrain::VARIANTS, |powertrain| {
        t!("powertrain", powertrain = powertrain.to_string())
    });
    view! {
        {owner}
        <div class="row">
            <Field name="plate" label=t!("column-plate") />
            <Field name="vin" label=t!("check-in-vin") />
        </div>
        <div class="row">
            <Field name="make" label=t!("check-in-make") />
            <Field name="model" label=t!("check-in-model") />
            <Field name="year" label=t!("check-in-year") numeric=true />
            <Select name="powertrain" label=t!("check-in-powertrain") options=powertrains />
        </div>
    }
}

fn read_vehicle(fields: &Fields) -> NewVehicle {
    NewVehicle {
        plate: fields.text("plate"),
        vin: fields.text("vin"),
        make: fields.text("make"),
        model: fields.text("model"),
        year: fields.text("year"),
        powertrain: fields.choice("powertrain").unwrap_or(Powertrain::Petrol),
    }
}
