//! How much a file may unfold into. A small one can describe a great deal.

use domain::{
    Phrase, phrase,
    transfer::{MOST_COLUMNS, MOST_ROWS},
};

use crate::{Cell, Row};

/// In megabytes: of a workbook's parts once unzipped, and again of the cells in memory.
const LARGEST_UNPACKED: usize = 250;
pub(crate) const LARGEST_UNPACKED_BYTES: usize = LARGEST_UNPACKED << 20;

pub(crate) fn too_large_unpacked() -> Phrase {
    phrase!("sheet-too-large-unpacked", most = LARGEST_UNPACKED)
}

/// What has been read so far, over all of a file's sheets.
#[derive(Default)]
pub(crate) struct Tally {
    rows: usize,
    bytes: usize,
}

impl Tally {
    /// Puts a cell in the last row, or starts a new row with it.
    pub(crate) fn place(
        &mut self,
        rows: &mut Vec<Row>,
        number: u32,
        column: usize,
        cell: Cell,
    ) -> Result<(), Phrase> {
        if column >= MOST_COLUMNS {
            return Err(phrase!("sheet-too-many-columns", row = number, most = MOST_COLUMNS));
        }
        let mut row = rows.pop_if(|row| row.number == number).unwrap_or_else(|| {
            self.rows += 1;
            Row { number, cells: Vec::new() }
        });
        if let Cell::Text(text) = &cell {
            self.bytes += text.len();
        }
        if column >= row.cells.len() {
            self.bytes += (column + 1 - row.cells.len()) * size_of::<Cell>();
            row.cells.resize(column + 1, Cell::Empty);
        }
        row.cells[column] = cell;
        rows.push(row);

        if self.rows > MOST_ROWS {
            Err(phrase!("sheet-too-many-rows", most = MOST_ROWS))
        } else if self.bytes > LARGEST_UNPACKED_BYTES {
            Err(too_large_unpacked())
        } else {
            Ok(())
        }
    }
}
