//! What a shop keeps to look things up in: recalls, bulletins, fault codes and service documents.

pub(crate) mod cars;
pub mod codes;
pub mod lists;
pub mod manuals;
pub mod notices;
pub mod vins;

use domain::{
    library::{Answer, Holdings, Query, Shelf},
    phrase,
};
use store::Conn;

pub use self::cars::{CarKind, make_in};
use self::manuals::Wanted;
use crate::{
    Actor, Reference, Result,
    actor::Who,
    error::refused,
    input::{Form, NAME, NOTE, optional},
    paging,
};

const PASSAGES_SHOWN: usize = 10;

pub async fn holdings(conn: &mut Conn, actor: &Actor) -> Result<Holdings> {
    actor.require(&[Who::AnyStaff])?;
    let query = conn.query(
        "SELECT (SELECT COUNT(*) FROM notices WHERE shop = $1 AND shelf = 'recalls'),
                (SELECT COUNT(*) FROM notices WHERE shop = $1 AND shelf = 'bulletins'),
                (SELECT COUNT(*) FROM code_definitions WHERE shop = $1)",
    );
    let (recalls, bulletins, codes) = query.bind(actor.shop()).one().await?;
    Ok(Holdings {
        shelves: vec![
            (Shelf::Recalls, recalls),
            (Shelf::Bulletins, bulletins),
            (Shelf::Codes, codes),
        ],
        manuals: manuals::all(conn, actor.shop()).await?,
    })
}

/// Takes the words for fault codes, a complaint and a search at once, and gives what each finds.
pub async fn look_up(
    conn: &mut Conn,
    actor: &Actor,
    reference: &dyn Reference,
    query: &Query,
) -> Result<Answer> {
    actor.require(&[Who::AnyStaff])?;
    let mut form = Form::default();
    let words = form.text_or_empty("q", &query.words, NOTE);
    let make = form.text_or_empty("make", &query.make, NAME);
    let model = form.text_or_empty("model", &query.model, NAME);
    let year = optional(&query.year).map(|year| form.whole("year", year, 1900..=2100));
    form.finish().map_err(|_| refused(phrase!("library-query", words = NOTE, name = NAME)))?;
    let car = CarKind { make: &make, model: &model, year: year.map(i64::from) };

    let mut codes: Vec<_> =
        obd::codes_in(&words).iter().filter_map(|it| codes::plain(it)).collect();
    codes::define(conn, actor.shop(), &make, &mut codes).await?;

    let sought = [vec![words.clone()], reference.translations(&words)].concat();
    let wanted = Wanted::AnyWord(&sought);
    let passages = manuals::search(conn, actor, car, wanted, PASSAGES_SHOWN).await?;

    let mut notices = notices::of(conn, actor, car).await?;
    if !words.is_empty() {
        notices = manuals::rank(notices, notices::text, &sought);
    }
    let skipped = query.page as usize * paging::PAGE as usize;
    let notices = paging::page(notices.into_iter().skip(skipped).collect());
    let outlooks = reference.outlooks(&words);
    Ok(Answer { codes, outlooks, passages, notices: notices.items, more: notices.more })
}
