//! Writing the audit log: who decided what, when, and at what price.

use domain::{LogKind, Money, Phrase, VisitId};
use store::{Json, Tx, new_id};

use crate::{Actor, Result};

pub(crate) struct Deed {
    pub(crate) kind: LogKind,
    pub(crate) what: Phrase,
    pub(crate) visit: Option<VisitId>,
    pub(crate) amount: Option<Money>,
}

impl Deed {
    pub(crate) fn new(kind: LogKind, what: Phrase) -> Deed {
        Deed { kind, what, visit: None, amount: None }
    }
}

pub(crate) async fn append(tx: &mut Tx, actor: &Actor, deed: Deed) -> Result<()> {
    let (now, member) = (tx.now(), actor.member());
    tx.query(
        "INSERT INTO audit_log (id, shop, at, kind, by_staff, by_name, visit, what, amount)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind(new_id::<sqlx::types::Uuid>())
    .bind(actor.shop())
    .bind(now)
    .bind(deed.kind)
    .bind(member.map(|member| member.id))
    .bind(member.map(|member| member.name.clone()))
    .bind(deed.visit)
    .bind(Json(deed.what))
    .bind(deed.amount)
    .execute()
    .await?;
    Ok(())
}
