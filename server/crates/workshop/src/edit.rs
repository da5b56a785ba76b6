//! What the office's edits have in common.
//!
//! Each takes the shop's lock, and is given the record as its author saw it. These records are
//! small, so comparing the whole of one does the work of a version number.

use std::collections::BTreeSet;

use domain::{Shop, phrase};

use crate::{Actor, Result, error::refused};

pub(crate) fn unchanged<T: PartialEq>(seen: &T, stored: &T) -> Result<()> {
    if seen == stored { Ok(()) } else { Err(refused(phrase!("records-outdated"))) }
}

/// For what would spoil a demo for its next visitor, since anyone can sign in as its manager.
pub(crate) fn refuse_in_demo(shop: &Shop, actor: &Actor) -> Result<()> {
    match actor {
        Actor::Staff(_) if shop.demo => Err(refused(phrase!("settings-fixed-in-demo"))),
        _ => Ok(()),
    }
}

/// In order, and each once.
pub(crate) fn set_of<T: Copy + Ord>(ticked: &[T]) -> Vec<T> {
    BTreeSet::from_iter(ticked).into_iter().copied().collect()
}
