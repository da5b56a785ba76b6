//! Pieces that several pages share.

mod afresh;
mod chart;
mod dialog;
mod field;
mod form;
mod frame;
mod icon;
mod link;
mod load;
mod lookup;
mod notice;
mod photos;
mod prices;
mod signature;
mod stations;
mod table;

pub(crate) use afresh::*;
pub(crate) use chart::*;
pub(crate) use dialog::*;
pub(crate) use field::*;
pub(crate) use form::*;
pub(crate) use frame::*;
pub(crate) use icon::*;
pub(crate) use link::*;
pub(crate) use load::*;
pub(crate) use lookup::*;
pub(crate) use notice::*;
pub(crate) use photos::*;
pub(crate) use prices::*;
pub(crate) use signature::*;
pub(crate) use stations::*;
pub(crate) use table::*;
