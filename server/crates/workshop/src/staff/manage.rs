//! The manager's changes to accounts.

use domain::{
    Arg, LogKind, Member, Problem, Role, ShopId, StaffId,
    office::{Changes, Employee, EmployeeForm},
    phrase,
};
use store::{Conn, Json, Tx};

use super::{from_row, hourly_cost, of_shop, read_hourly_cost};
use crate::{
    Actor, Result,
    actor::Who,
    edit::{refuse_in_demo, set_of, unchanged},
    error::refused,
    input::{Form, NAME},
    log::{self, Deed},
    shops,
};

/// Those who have left come last.
pub async fn employees(conn: &mut Conn, actor: &Actor) -> Result<Vec<Employee>> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let query = conn.query(
        "SELECT id, shop, name, username, role, skills, active, hourly_cost FROM staff
         WHERE shop = $1 ORDER BY active DESC, id",
    );
    let rows = query.bind(actor.shop()).all().await?;
    let employee = |(id, shop, name, username, role, skills, active, hourly_cost)| Employee {
        member: from_row((id, shop, name, username, role, skills, active)),
        hourly_cost,
    };
    Ok(rows.into_iter().map(employee).collect())
}

pub async fn edit(tx: &mut Tx, actor: &Actor, seen: &Employee, typed: &EmployeeForm) -> Result<()> {
    let before = open(tx, actor, seen).await?;
    let mut form = Form::default();
    let name = form.text("name", &typed.name, NAME);
    let cost = read_hourly_cost(&mut form, &typed.hourly_cost);
    form.finish()?;
    if typed.role != Role::Manager {
        keep_a_manager(tx, before).await?;
    }

    let after = Member { name, role: typed.role, skills: set_of(&typed.skills), ..before.clone() };
    let skills = |member: &Member| set_of(&member.skills).iter().map(|s| s.name()).collect::<Arg>();
    let changes = Changes::default()
        .of(phrase!("label-name"), &before.name, &after.name)
        .of(phrase!("label-role"), before.role.name(), after.role.name())
        .of(phrase!("people-skills"), skills(before), skills(&after))
        .of(phrase!("staff-hourly-cost"), seen.hourly_cost, cost);
    if changes.is_empty() {
        return Ok(());
    }
    tx.query("UPDATE staff SET name = $2, role = $3, skills = $4, hourly_cost = $5 WHERE id = $1")
        .bind(after.id)
        .bind(&after.name)
        .bind(after.role)
        .bind(Json(&after.skills))
        .bind(cost)
        .execute()
        .await?;
    let what = phrase!("audit-staff-changed", name = &before.name, changes = changes);
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

/// Deactivating ends their sessions, and reactivating does not bring those back.
pub async fn set_active(tx: &mut Tx, actor: &Actor, seen: &Employee, active: bool) -> Result<()> {
    let member = open(tx, actor, seen).await?;
    let what = match (member.active, active) {
        (false, true) => phrase!("audit-staff-reactivated", name = &member.name),
        (true, false) => {
            keep_a_manager(tx, member).await?;
            phrase!("audit-staff-deactivated", name = &member.name)
        }
        _ => return Ok(()),
    };
    let update = tx.query("UPDATE staff SET active = $2, epoch = epoch + 1 WHERE id = $1");
    update.bind(member.id).bind(active).execute().await?;
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

pub(super) async fn employee(conn: &mut Conn, shop: ShopId, id: StaffId) -> Result<Employee> {
    let query = conn.query(
        "SELECT id, shop, name, username, role, skills, active FROM staff WHERE id = $1 AND shop = $2",
    );
    let member = from_row(query.bind(id).bind(shop).optional().await?.ok_or(Problem::NotFound)?);
    Ok(Employee { member, hourly_cost: hourly_cost(conn, id).await? })
}

/// Checks that the actor may change this account, and that it is as they saw it.
async fn open<'a>(tx: &mut Tx, actor: &Actor, seen: &'a Employee) -> Result<&'a Member> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::lock(tx, actor).await?;
    unchanged(seen, &employee(tx, shop.id, seen.member.id).await?)?;
    refuse_in_demo(&shop, actor)?;
    Ok(&seen.member)
}

/// Under the shop's lock, so that two managers cannot each remove the other.
async fn keep_a_manager(tx: &mut Tx, leaving: &Member) -> Result<()> {
    let staff = of_shop(tx, leaving.shop).await?;
    let managers = staff.iter().filter(|member| member.role == Role::Manager);
    match managers.map(|member| member.id).eq([leaving.id]) {
        true => Err(refused(phrase!("people-last-manager", name = &leaving.name))),
        false => Ok(()),
    }
}
