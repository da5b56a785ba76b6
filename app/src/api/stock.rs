//! The parts desk.

use domain::{
    JobId, OrderId, PartId, StockItem, VisitId, forms,
    views::{OpenOrder, Page, PartPage, StockRow},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, staff},
    workshop::{
        stock::{desk, orders},
        visit::supply,
    },
};

use super::{Failure, Seat};

#[server(endpoint = "stock", input = Json)]
pub async fn stock(text: String, page: u32) -> Result<Page<StockRow>, Failure> {
    let actor = staff(None).await?;
    Ok(desk::list(&mut read().await?, &actor, &text, page).await?)
}

#[server(endpoint = "part", input = Json)]
pub async fn part(id: PartId, page: u32) -> Result<PartPage, Failure> {
    let actor = staff(None).await?;
    Ok(desk::part(&mut read().await?, &actor, id, page).await?)
}

#[server(endpoint = "add_part", input = Json)]
pub async fn add_part(form: forms::Part, quantity: String) -> Result<PartId, Failure> {
    let actor = staff(None).await?;
    Ok(commit!(desk::add, &actor, &form, &quantity))
}

#[server(endpoint = "edit_part", input = Json)]
pub async fn edit_part(was: StockItem, form: forms::Part) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(desk::edit, &actor, &was, &form);
    Ok(())
}

#[server(endpoint = "count_part", input = Json)]
pub async fn count_part(id: PartId, form: forms::Count) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(desk::adjust, &actor, id, &form);
    Ok(())
}

#[server(endpoint = "forget_fit", input = Json)]
pub async fn forget_fit(id: PartId, model: String) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(desk::forget_fit, &actor, id, &model);
    Ok(())
}

#[server(endpoint = "open_orders", input = Json)]
pub async fn open_orders() -> Result<Vec<OpenOrder>, Failure> {
    let actor = staff(None).await?;
    Ok(orders::open(&mut read().await?, &actor).await?)
}

#[server(endpoint = "order_part", input = Json)]
pub async fn order_part(form: forms::StockOrder) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(orders::for_shelf, &actor, &form);
    Ok(())
}

#[server(endpoint = "change_order", input = Json)]
pub async fn change_order(
    seat: Seat,
    id: OrderId,
    change: forms::OrderChange,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(orders::change, &actor, id, &change);
    Ok(())
}

#[server(endpoint = "move_part", input = Json)]
pub async fn move_part(
    seat: Seat,
    id: VisitId,
    line: (JobId, usize),
    step: forms::PartMove,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(supply::move_part, &actor, id, line, step);
    Ok(())
}
