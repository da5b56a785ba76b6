//! Choosing another customer, inside a form.

use domain::{Customer, CustomerId, Problem, office::CustomerLine, phrase};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    api::{Failure, Outcome, records},
    components::*,
    words::say,
};

const SHOWN: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Picker {
    /// The one customer who is not on offer.
    other_than: CustomerId,
    /// None until something is typed.
    found: RwSignal<Option<Outcome<Vec<CustomerLine>>>>,
}

impl Picker {
    pub(super) fn new(other_than: CustomerId) -> Picker {
        Picker { other_than, found: RwSignal::new(None) }
    }

    pub(super) fn chosen(self, fields: &Fields) -> Outcome<Customer> {
        let lines = self.found.get_untracked().and_then(Result::ok).unwrap_or_default();
        let mut customers = lines.into_iter().map(|line| line.customer);
        customers
            .find(|customer| Some(customer.id) == fields.choice("customer"))
            .ok_or_else(|| Failure(Problem::field("find", phrase!("records-pick-one"))))
    }

    pub(super) fn fields(self, label: String) -> AnyView {
        let latest = StoredValue::new(String::new());
        let search = move |event| {
            let typed = event_target_value(&event);
            latest.set_value(typed.clone());
            spawn_local(async move {
                let page = records::list_customers(typed.clone(), 0).await;
                // Answers can arrive out of order.
                if latest.try_get_value().is_some_and(|latest| latest == typed) {
                    self.found.set((!typed.trim().is_empty()).then(|| page.map(|page| page.items)));
                }
            });
        };
        let results = move || self.found.get().map(|found| afresh(self.results(found)));
        view! {
            <Field name="find" label kind="search" hint=t!("records-find-hint") on:input=search />
            <div aria-live="polite">{results}</div>
        }
        .into_any()
    }

    fn results(self, found: Outcome<Vec<CustomerLine>>) -> AnyView {
        let lines = match found {
            Ok(lines) => lines.into_iter().filter(|line| line.customer.id != self.other_than),
            Err(Failure(problem)) => {
                return view! { <p class="mistake">{say(&problem.message())}</p> }.into_any();
            }
        };
        let option = |CustomerLine { customer, plates, .. }| {
            (
                customer.id.to_string(),
                [vec![customer.name, customer.phone], plates].concat().join(" · "),
            )
        };
        let options: Options = lines.take(SHOWN).map(option).collect();
        match options.is_empty() {
            true => view! { <p class="muted">{t!("search-nothing")}</p> }.into_any(),
            false => view! { <Choices name="customer" label=t!("records-customers") options /> }
                .into_any(),
        }
    }
}
