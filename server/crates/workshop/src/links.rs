//! The link through which a customer follows one visit, with no account.

use domain::{Problem, VisitId, phrase};
use store::{Conn, Tx};

use crate::{Actor, Result, actor::Who, error::refused, token, vehicles, visit::File};

/// Who the holder of a token is.
pub async fn open(conn: &mut Conn, token: &str) -> Result<Actor> {
    let query =
        conn.query("SELECT shop, visit FROM links WHERE token_hash = $1 AND revoked_at IS NULL");
    let (shop, visit) =
        query.bind(token::hash(token)).optional().await?.ok_or(Problem::NotFound)?;
    Ok(Actor::Customer { shop, visit })
}

/// Makes a new link, and ends the old one. The token cannot be read back later.
pub async fn replace(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<String> {
    let mut file = File::open_even_if_ended(tx, actor, visit, &[Who::ADVISOR]).await?;
    end_all(&mut file).await?;
    let token = issue(&mut file).await?;
    file.note(phrase!("did-replace-link"))?;
    file.save().await.map(|()| token)
}

pub async fn revoke(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<()> {
    let mut file = File::open_even_if_ended(tx, actor, visit, &[Who::ADVISOR]).await?;
    end_all(&mut file).await?;
    file.note(phrase!("did-revoke-link"))?;
    file.save().await
}

/// Makes one more link, such as for a second driver. The others go on working.
pub async fn add(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<String> {
    let mut file = File::open_even_if_ended(tx, actor, visit, &[Who::ADVISOR]).await?;
    let token = issue(&mut file).await?;
    file.note(phrase!("did-add-link"))?;
    file.save().await.map(|()| token)
}

/// Whether [`mark_opened`] has anything to do.
pub async fn is_unopened(conn: &mut Conn, token: &str) -> Result<bool> {
    let query = conn.query("SELECT visit FROM links WHERE token_hash = $1 AND opened_at IS NULL");
    Ok(query.bind(token::hash(token)).optional::<(VisitId,)>().await?.is_some())
}

/// The customer has their page before them, and so needs no letter with its link.
pub async fn mark_opened(tx: &mut Tx, token: &str) -> Result<()> {
    let (visit, now) = (open(tx, token).await?.own_visit()?, tx.now());
    let update =
        tx.query("UPDATE links SET opened_at = $2 WHERE token_hash = $1 AND opened_at IS NULL");
    update.bind(token::hash(token)).bind(now).execute().await?;
    let conversation = crate::desk::of_visit(tx, visit).await?;
    let update = tx.query(
        "UPDATE outbox SET state = 'dropped' WHERE conversation = $1 AND letter = $2 AND state = 'held'",
    );
    update.bind(conversation).bind(store::Json(domain::desk::Letter::Link)).execute().await?;
    tx.touch(&store::Stream::visit(visit));
    Ok(())
}

pub(crate) async fn first_opened(conn: &mut Conn, visit: VisitId) -> Result<Option<domain::Time>> {
    let query = conn.query("SELECT MIN(opened_at) FROM links WHERE visit = $1");
    Ok(query.bind(visit).one::<(_,)>().await?.0)
}

pub(crate) async fn issue(file: &mut File<'_>) -> Result<String> {
    if vehicles::get(file.tx, file.shop.id, file.visit.vehicle).await?.customer.is_erased() {
        return Err(refused(phrase!("erased-no-link")));
    }
    mint(file.tx, file.shop.id, file.visit.id).await
}

pub(crate) async fn mint(tx: &mut Tx, shop: domain::ShopId, visit: VisitId) -> Result<String> {
    let token = token::generate();
    let insert = tx.query("INSERT INTO links (token_hash, shop, visit) VALUES ($1, $2, $3)");
    insert.bind(token::hash(&token)).bind(shop).bind(visit).execute().await?;
    Ok(token)
}

pub(crate) async fn is_active(conn: &mut Conn, visit: VisitId) -> Result<bool> {
    let query = conn.query("SELECT visit FROM links WHERE visit = $1 AND revoked_at IS NULL");
    Ok(query.bind(visit).optional::<(VisitId,)>().await?.is_some())
}

async fn end_all(file: &mut File<'_>) -> Result<()> {
    let now = file.tx.now();
    let update =
        file.tx.query("UPDATE links SET revoked_at = $2 WHERE visit = $1 AND revoked_at IS NULL");
    update.bind(file.visit.id).bind(now).execute().await?;
    Ok(())
}
