//! Keeping model calls within a shop's budgets.
//!
//! A call is charged the most that it can cost before it is made, under a lock, and its true cost
//! afterwards. So calls that run at once, on any node, cannot pass a limit together.

use domain::{
    Phrase, Purpose, ShopId, Time,
    models::{Budget, Period},
    phrase,
};
use store::{Conn, Result, Store, Tx};

use crate::ledger::Bill;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Over(Period),
    /// Nothing shows that it would fit.
    Unpriced,
    /// Its task has been ended, so the money would buy nothing.
    Needless,
}

impl Refusal {
    pub(crate) fn phrase(self) -> Phrase {
        match self {
            Refusal::Over(period) => phrase!("budget-spent", period = period.name()),
            Refusal::Unpriced => phrase!("budget-unpriced"),
            Refusal::Needless => phrase!("budget-needless"),
        }
    }
}

/// In billionths, by calls that have ended. One of unknown cost counts the most that it can have been.
pub async fn spent_since(conn: &mut Conn, shop: ShopId, since: Time) -> Result<i64> {
    Ok(charged_since(conn, shop, since).await?.ended)
}

#[derive(Clone, Copy, Default, sqlx::FromRow)]
struct Charged {
    /// For calls that are over. The ceilings of the others would make a warning come and go.
    ended: i64,
    whole: i64,
}

async fn charged_since(conn: &mut Conn, shop: ShopId, since: Time) -> Result<Charged> {
    let query = conn.query(
        "SELECT CAST(COALESCE(SUM(charged_nanos) FILTER (WHERE micros IS NOT NULL), 0) AS BIGINT) AS ended,
                CAST(COALESCE(SUM(charged_nanos), 0) AS BIGINT) AS whole
         FROM model_calls WHERE shop = $1 AND at >= $2",
    );
    query.bind(shop).bind(since).one().await
}

/// None if the budget has no bearing on the call, as a visit's has none on a connection test.
async fn charged(conn: &mut Conn, bill: &Bill<'_>, budget: &Budget) -> Result<Option<Charged>> {
    if let Some(since) = budget.since {
        return charged_since(conn, bill.shop, since).await.map(Some);
    }
    let Some(task) = bill.deciding() else { return Ok(None) };
    let query = conn.query(
        "SELECT CAST(COALESCE(SUM(c.charged_nanos) FILTER (WHERE c.micros IS NOT NULL), 0) AS BIGINT) AS ended,
                CAST(COALESCE(SUM(c.charged_nanos), 0) AS BIGINT) AS whole
         FROM tasks t JOIN model_calls c ON c.task = t.id
         WHERE t.scope = $1 AND t.root = COALESCE($2, t.root) AND c.purpose = $3",
    );
    let root = (budget.period == Period::Task).then_some(task.root);
    query.bind(task.scope).bind(root).bind(Purpose::Step).one().await.map(Some)
}

/// The budget of which most is used, and how much, in percent.
pub(crate) async fn fullest(store: &Store, bill: &Bill<'_>) -> Result<Option<(Period, i64)>> {
    if bill.budgets.is_empty() {
        return Ok(None);
    }
    let (mut conn, mut shares) = (store.read().await?, Vec::new());
    for budget in bill.budgets {
        let spent = charged(&mut conn, bill, budget).await?.unwrap_or_default().ended;
        shares.push((budget.period, spent.saturating_mul(100) / budget.nanos().max(1)));
    }
    Ok(shares.into_iter().max_by_key(|(_, percent)| *percent))
}

/// Whether a call that costs at most `ceiling` fits. That holds until the transaction ends.
pub(crate) async fn admit(
    tx: &mut Tx,
    bill: &Bill<'_>,
    ceiling: Option<i64>,
) -> Result<std::result::Result<(), Refusal>> {
    let ceiling = match ceiling {
        _ if bill.budgets.is_empty() => return Ok(Ok(())),
        Some(0) => return Ok(Ok(())),
        Some(ceiling) => ceiling,
        // A manager may find out whether a model works before finding out what it costs.
        None if bill.purpose == Purpose::Test => return Ok(Ok(())),
        None => return Ok(Err(Refusal::Unpriced)),
    };
    let lock = "INSERT INTO purses (shop) VALUES ($1) ON CONFLICT (shop) DO UPDATE SET shop = $1";
    tx.query(lock).bind(bill.shop).execute().await?;
    for budget in bill.budgets {
        let charged = charged(tx, bill, budget).await?;
        if charged.is_some_and(|charged| charged.whole.saturating_add(ceiling) > budget.nanos()) {
            return Ok(Err(Refusal::Over(budget.period)));
        }
    }
    Ok(Ok(()))
}
