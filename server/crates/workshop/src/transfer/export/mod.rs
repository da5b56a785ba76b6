//! Exporting a list. Those that can be imported are written so that they import unchanged.

mod books;
mod records;

use domain::{
    Language, Money, Phrase,
    transfer::{Format, Kind, List},
};
use rust_decimal::Decimal;
use sheets::Cell;
use store::Conn;

use crate::{Actor, Result, error::refused, shops};

/// Words a phrase in the language of the export.
pub type Wording<'a> = &'a (dyn Fn(&Phrase) -> String + Sync);

/// A list's headings and rows, ready to be written.
pub struct Export(Vec<Vec<Cell>>);

impl Export {
    pub async fn gather(
        conn: &mut Conn,
        actor: &Actor,
        list: List,
        language: Language,
        say: Wording<'_>,
    ) -> Result<Export> {
        super::permit(actor, list)?;
        let shop = shops::get(conn, actor).await?;
        let kind = match list {
            List::Customers => Kind::Customers,
            List::Vehicles => Kind::Vehicles,
            List::History => Kind::History,
            List::Parts => Kind::Parts,
            List::Labour => Kind::Labour,
            List::Visits => return books::visits(conn, &shop, say).await.map(Export),
            List::Invoices => return books::invoices(conn, &shop, say).await.map(Export),
            List::Audit => return books::audit(conn, &shop, say).await.map(Export),
        };
        records::table(conn, &shop, kind, language).await.map(Export)
    }

    /// A long list keeps a thread busy for seconds.
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        sheets::write(format, &self.0).map_err(refused)
    }
}

fn text(text: impl Into<String>) -> Cell {
    Some(text.into()).filter(|text| !text.is_empty()).map_or(Cell::Empty, Cell::Text)
}

fn whole(number: impl Into<Decimal>) -> Cell {
    Cell::Number(number.into())
}

fn money(amount: Money) -> Cell {
    Cell::Number(Decimal::new(amount.0, 2))
}
