//! The list of customers, and one customer's page.

use domain::{
    Customer, CustomerId, ShopId, Vehicle,
    office::{CustomerLine, CustomerView},
    views::Page,
};
use store::Conn;

use super::get;
use crate::{
    Actor, Result,
    actor::Who,
    input::search_key,
    paging::{self, PAGE},
    search::{Lookup, Words, lookup},
    vehicles,
};

const PLATES_SHOWN: usize = 3;
/// As many digits of a phone number as are the same with and without its country's code.
const PHONE_TAIL: usize = 10;

/// By name. `typed` narrows it to a part of a name or phone number.
pub async fn list(
    conn: &mut Conn,
    actor: &Actor,
    typed: &str,
    page: u32,
) -> Result<Page<CustomerLine>> {
    actor.require(&[Who::ADVISOR, Who::Operator])?;
    Ok(paging::page(matching(conn, actor.shop(), &Words::read(typed)?, page, PAGE).await?))
}

/// `page` turns both their cars and their visits.
pub async fn view(
    conn: &mut Conn,
    actor: &Actor,
    id: CustomerId,
    page: u32,
) -> Result<CustomerView> {
    actor.require(&[Who::ADVISOR])?;
    let customer = get(conn, actor.shop(), id).await?;
    let offset = i64::from(page) * PAGE;

    let query = conn
        .query("SELECT * FROM vehicles WHERE customer = $1 ORDER BY id DESC LIMIT $2 OFFSET $3");
    let mut cars = Vec::new();
    for vehicle in query.bind(id).bind(PAGE + 1).bind(offset).all::<Vehicle>().await? {
        cars.push(vehicles::car_view(conn, vehicle).await?);
    }
    let query = conn.query(
        "SELECT s.id, s.number, s.opened_at, s.ended_at, v.plate FROM visits s JOIN vehicles v ON v.id = s.vehicle
         WHERE v.customer = $1 ORDER BY s.number DESC LIMIT $2 OFFSET $3",
    );
    let visits = paging::page(query.bind(id).bind(PAGE + 1).bind(offset).all().await?);
    let lookalikes = lookalikes(conn, actor.shop(), &customer).await?;
    let opted_out = crate::desk::invitations::has_opted_out(conn, id).await?;
    Ok(CustomerView { opted_out, customer, cars: paging::page(cars), visits, lookalikes })
}

pub(crate) async fn matching(
    conn: &mut Conn,
    shop: ShopId,
    words: &Words,
    page: u32,
    size: i64,
) -> Result<Vec<CustomerLine>> {
    const CUSTOMERS: Lookup = lookup!(
        Customer,
        "SELECT c.*, c.search_key AS haystack FROM customers c WHERE c.shop = $1",
        best: "haystack, id",
        newest: "id DESC"
    );
    let query = if words.is_empty() {
        conn.query(
            "SELECT * FROM customers WHERE shop = $1 AND name || phone || email || address <> $4
             ORDER BY search_key, id LIMIT $2 OFFSET $3",
        )
        .bind(shop)
        .bind(size + 1)
        .bind(i64::from(page) * size)
        .bind(domain::erasure::ERASED)
    } else {
        CUSTOMERS.query(conn, shop, words, page, size).await?
    };
    let customers = query.all().await?;
    with_plates(conn, customers).await
}

/// Those with the same name, phone number or email. Only a person can say whether they are the same.
async fn lookalikes(conn: &mut Conn, shop: ShopId, of: &Customer) -> Result<Vec<CustomerLine>> {
    let (name, phone) = (search_key(&of.name), search_key(&of.phone));
    let tail: String =
        phone.chars().skip(phone.chars().count().saturating_sub(PHONE_TAIL)).collect();
    let customers = conn
        .query(
            "SELECT * FROM customers WHERE shop = $1 AND id <> $2
                 AND (search_key LIKE $3 OR search_key LIKE $4 OR LOWER(email) = $5)
             ORDER BY search_key = $6 DESC, id LIMIT 5",
        )
        .bind(shop)
        .bind(of.id)
        // What is missing matches nobody, as null.
        .bind((!name.is_empty()).then(|| format!("{name} %")))
        .bind((!tail.is_empty()).then(|| format!("% %{tail}")))
        .bind((!of.email.is_empty()).then(|| of.email.to_lowercase()))
        .bind(super::key(&of.name, &of.phone))
        .all()
        .await?;
    with_plates(conn, customers).await
}

async fn with_plates(conn: &mut Conn, customers: Vec<Customer>) -> Result<Vec<CustomerLine>> {
    let mut lines = Vec::new();
    for customer in customers {
        let query = conn.query("SELECT plate FROM vehicles WHERE customer = $1 ORDER BY id");
        let all: Vec<(String,)> = query.bind(customer.id).all().await?;
        let cars = all.len();
        let plates = all.into_iter().take(PLATES_SHOWN).map(|(plate,)| plate).collect();
        lines.push(CustomerLine { customer, plates, cars });
    }
    Ok(lines)
}
