//! Changing a draft estimate in the act of approving it.

use domain::{
    Grade, Job, JobId, PartLine,
    forms::{Decision, EstimateEdit, JobEdit, PartEdit},
};
use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    components::*,
    words::{say, text},
};

/// `children` go beside the submit button.
#[component]
pub fn EditEstimate(
    jobs: Vec<Job>,
    call: Call,
    decide: Callback<Decision>,
    children: Children,
) -> impl IntoView {
    let discount = jobs.first().map(|job| job.discount_percent.to_string()).unwrap_or_default();
    let shown = jobs.clone();
    let submit = move |fields: Fields| {
        let kept = jobs.iter().filter(|job| fields.is_ticked(&format!("keep-{}", job.id)));
        let jobs = kept.map(|job| JobEdit {
            id: job.id,
            labour: fields.text(&format!("labour-{}", job.id)),
            parts: (0..job.parts.len())
                .map(|index| read_part(&fields, &format!("{}-{index}", job.id)))
                .collect(),
        });
        decide.run(Decision::Edit(EstimateEdit {
            jobs: jobs.collect(),
            discount: fields.text("discount"),
        }));
    };
    view! {
        <Form id="edit" call submit>
            {shown.into_iter().map(job_fields).collect_view()}
            <Field name="discount" label=t!("edit-discount") numeric=true value=discount hint=t!("edit-discount-hint") />
            <div class="actions">{children()}<Submit label=t!("edit-submit") /></div>
        </Form>
    }
}

fn job_fields(job: Job) -> impl IntoView {
    let (id, title) = (job.id, say(&job.title()));
    view! {
        <fieldset class="edit-job" aria-label=title.clone()>
            <Tick name=format!("keep-{id}") label=title.clone() ticked=true />
            <div class="row">
                <Field name=format!("labour-{id}") label=t!("price-labour") numeric=true value=job.labour.to_string() />
                {job.parts.into_iter().enumerate().map(|(index, line)| part_fields(id, index, line)).collect_view()}
            </div>
        </fieldset>
    }
}

/// A choice among the shop's parts, or a price to type where it has none.
fn part_fields(job: JobId, index: usize, line: PartLine) -> AnyView {
    let key = format!("{job}-{index}");
    let label = format!("{} × {}", text(&line.need.name), line.need.quantity);
    if line.options.is_empty() {
        let (price, cost) = line
            .chosen
            .as_ref()
            .map(|offer| (offer.price.to_string(), offer.cost.to_string()))
            .unwrap_or_default();
        let to_order = line.chosen.as_ref().is_some_and(|offer| !offer.in_stock);
        let grade = line.chosen.map(|offer| offer.grade.to_string()).unwrap_or_default();
        return view! {
            <Select name=format!("grade-{key}") label options=options(Grade::VARIANTS, |grade| say(&grade.name())) value=grade />
            <Field name=format!("price-{key}") label=t!("label-price") numeric=true value=price />
            <Field name=format!("cost-{key}") label=t!("label-cost") numeric=true value=cost />
            <Tick name=format!("order-{key}") label=t!("edit-to-order") ticked=to_order />
        }
        .into_any();
    }
    let options = line.options.iter().filter_map(|offer| {
        let label = match offer.in_stock {
            true => t!("edit-option", grade = offer.grade.name(), price = offer.price),
            false => t!("edit-option-to-order", grade = offer.grade.name(), price = offer.price),
        };
        Some((offer.part?.to_string(), label))
    });
    let value = line.stock_part().map(|part| part.to_string()).unwrap_or_default();
    view! { <Select name=format!("part-{key}") label options=options.collect() value /> }.into_any()
}

fn read_part(fields: &Fields, key: &str) -> PartEdit {
    fields.choice(&format!("part-{key}")).map_or_else(
        || PartEdit::ByHand {
            grade: fields.choice(&format!("grade-{key}")).unwrap_or(Grade::Aftermarket),
            price: fields.text(&format!("price-{key}")),
            cost: fields.text(&format!("cost-{key}")),
            to_order: fields.is_ticked(&format!("order-{key}")),
        },
        PartEdit::Stock,
    )
}
