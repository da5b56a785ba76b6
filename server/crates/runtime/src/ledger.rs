//! Every attempt to ask a model, with the price in force and what it came to.

use std::time::Duration;

use anyhow::Result;
use domain::{
    Purpose, ShopId,
    models::{Budget, Model, Tariff, Usage},
};
use llm::{Failure, Prompt, Reply};
use sqlx::types::Uuid;
use store::{Json, Store, new_id};

use crate::{
    Task,
    budget::{self, Refusal},
    context::{self, Briefing},
    task,
};

/// What a call is for, and what it must fit within.
pub(crate) struct Bill<'a> {
    pub(crate) shop: ShopId,
    pub(crate) purpose: Purpose,
    pub(crate) step: Option<(&'a Task, i64, &'a Briefing)>,
    pub(crate) budgets: &'a [Budget],
}

impl<'a> Bill<'a> {
    pub(crate) fn for_step(
        task: &'a Task,
        seq: i64,
        briefing: &'a Briefing,
        budgets: &'a [Budget],
    ) -> Self {
        Bill { shop: task.shop, purpose: Purpose::Step, step: Some((task, seq, briefing)), budgets }
    }

    /// The task whose next step hangs on the call.
    pub(crate) fn deciding(&self) -> Option<&'a Task> {
        self.step.filter(|_| self.purpose == Purpose::Step).map(|(task, ..)| task)
    }
}

pub(crate) struct Entry {
    id: Uuid,
    tariff: Option<Tariff>,
}

/// Enters a call, and sets aside the most that it can cost.
pub(crate) async fn open(
    store: &Store,
    bill: &Bill<'_>,
    model: &Model,
    prompt: &Prompt,
) -> Result<Result<Entry, Refusal>> {
    let entry = Entry { id: new_id(), tariff: model.tariff };
    let (input, output) = (prompt.most_input_tokens(), prompt.most_output_tokens);
    let ceiling = model.tariff.map(|tariff| tariff.ceiling_nanos(input, output));
    let fingerprint = context::fingerprint(prompt)?;

    let mut tx = store.begin().await?;
    if let Some(task) = bill.deciding()
        && !task::get(&mut tx, task.id).await?.is_live()
    {
        return Ok(Err(Refusal::Needless));
    }
    if let Err(refusal) = budget::admit(&mut tx, bill, ceiling).await? {
        return Ok(Err(refusal));
    }
    let version = match bill.step {
        Some((.., briefing)) => Some(briefing.keep(&mut tx).await?),
        None => None,
    };
    let now = tx.now();
    tx.query(
        "INSERT INTO model_calls (id, shop, purpose, task, seq, at, provider, model, briefing, context_hash,
                                  tariff, charged_nanos)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
    )
    .bind(entry.id)
    .bind(bill.shop)
    .bind(bill.purpose)
    .bind(bill.step.map(|(task, ..)| task.id))
    .bind(bill.step.map(|(_, seq, _)| seq))
    .bind(now)
    .bind(model.endpoint.provider)
    .bind(&model.name)
    .bind(version)
    .bind(fingerprint)
    .bind(model.tariff.map(Json))
    .bind(ceiling.unwrap_or_default())
    .execute()
    .await?;
    tx.commit().await?;
    Ok(Ok(entry))
}

impl Entry {
    /// If the provider may have billed without saying how much, the budget stays charged with the most.
    pub(crate) async fn close(
        self,
        store: &Store,
        took: Duration,
        result: &Result<Reply, Failure>,
    ) -> Result<()> {
        let (usage, text, error) = match result {
            Ok(reply) => (reply.usage, reply.said.text.as_deref(), None),
            Err(failure) => (failure.usage, Some(&*failure.streamed), Some(&failure.error)),
        };
        let cost = match error {
            Some(error) if !error.may_be_billed() => Some(0),
            _ => self.tariff.zip(usage).map(|(tariff, usage)| tariff.cost_nanos(usage)),
        };
        let tokens = |bucket: fn(Usage) -> u32| usage.map(bucket).map(i64::from);

        let mut tx = store.begin().await?;
        tx.query(
            "UPDATE model_calls SET micros = $2, error = $3, said = $4, input_tokens = $5, cache_read_tokens = $6,
                    cache_write_tokens = $7, output_tokens = $8, cost_nanos = $9,
                    charged_nanos = COALESCE($9, charged_nanos)
             WHERE id = $1",
        )
        .bind(self.id)
        .bind(took.as_micros() as i64)
        .bind(error.map(|error| Json(error.phrase())))
        .bind(text.filter(|text| !text.is_empty()).map(|text| Json(text.to_owned())))
        .bind(tokens(|usage| usage.input))
        .bind(tokens(|usage| usage.cache_read))
        .bind(tokens(|usage| usage.cache_write))
        .bind(tokens(|usage| usage.output))
        .bind(cost)
        .execute()
        .await?;
        Ok(tx.commit().await?)
    }
}
