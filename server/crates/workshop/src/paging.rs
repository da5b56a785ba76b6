//! Long lists, a page at a time.

use domain::views::Page;

pub(crate) const PAGE: i64 = 25;

/// Takes one row more than a page, which is how a next page shows.
pub(crate) fn page<T>(mut items: Vec<T>) -> Page<T> {
    let more = items.len() > PAGE as usize;
    items.truncate(PAGE as usize);
    Page { items, more }
}
