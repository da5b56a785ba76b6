//! Staff accounts.

mod manage;
mod password;
mod session;

use domain::{LogKind, Member, Money, Problem, Role, ShopId, StaffId, System, forms, phrase};
use store::{Conn, Json, Tx, new_id};

pub use self::{
    manage::{edit, employees, set_active},
    password::{
        NewPassword, PasswordChange, authenticate, change_password, generate_password,
        reset_password,
    },
    session::{Pass, holder, pass},
};
use crate::{
    Actor, Result,
    actor::Who,
    edit::refuse_in_demo,
    error::OnConflict,
    input::{Form, NAME, optional},
    log::{self, Deed},
    shops,
};

/// A checked account form. It is made outside the transaction, because hashing a password is slow.
pub struct NewAccount {
    name: String,
    username: String,
    role: Role,
    skills: Vec<System>,
    hourly_cost: Money,
    password_hash: Option<String>,
}

impl NewAccount {
    pub async fn read(actor: &Actor, typed: forms::Account) -> Result<NewAccount> {
        actor.require(&[Who::MANAGER, Who::Operator])?;
        Self::read_with(Form::default(), typed).await
    }

    pub(crate) async fn read_with(mut form: Form, typed: forms::Account) -> Result<NewAccount> {
        let name = form.text("name", &typed.name, NAME);
        let username = form.text("username", &typed.username, NAME).to_lowercase();
        let hourly_cost = read_hourly_cost(&mut form, &typed.hourly_cost);
        let password_hash = Some(password::read(form, typed.password).await?);
        Ok(NewAccount {
            name,
            username,
            role: typed.role,
            skills: Vec::new(),
            hourly_cost,
            password_hash,
        })
    }

    pub fn with_skills(self, skills: &[System]) -> NewAccount {
        NewAccount { skills: crate::edit::set_of(skills), ..self }
    }

    /// An account that no password opens, for a simulated person.
    pub fn without_password(
        name: &str,
        role: Role,
        skills: Vec<System>,
        hourly_cost: Money,
    ) -> NewAccount {
        let username = new_id::<StaffId>().to_string();
        NewAccount {
            name: name.to_owned(),
            username,
            role,
            skills,
            hourly_cost,
            password_hash: None,
        }
    }
}

fn read_hourly_cost(form: &mut Form, typed: &str) -> Money {
    optional(typed).map(|cost| form.money("hourly_cost", cost)).unwrap_or_default()
}

pub async fn add(tx: &mut Tx, actor: &Actor, account: NewAccount) -> Result<Member> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    refuse_in_demo(&shops::get(tx, actor).await?, actor)?;
    let NewAccount { name, username, role, skills, hourly_cost, password_hash } = account;
    let member =
        Member { id: new_id(), shop: actor.shop(), name, username, role, skills, active: true };
    tx.query(
        "INSERT INTO staff (id, shop, name, username, role, skills, hourly_cost, password_hash)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(member.id)
    .bind(member.shop)
    .bind(&member.name)
    .bind(&member.username)
    .bind(role)
    .bind(Json(&member.skills))
    .bind(hourly_cost)
    .bind(password_hash)
    .execute()
    .await
    .on_conflict(Problem::field("username", phrase!("field-username-taken")))?;
    let what = phrase!("audit-staff-added", name = &member.name, role = role.name());
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await?;
    Ok(member)
}

pub async fn list(conn: &mut Conn, actor: &Actor) -> Result<Vec<Member>> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    of_shop(conn, actor.shop()).await
}

/// For the server's own use.
pub async fn find(conn: &mut Conn, id: StaffId) -> Result<Option<Member>> {
    let query = conn.query(
        "SELECT id, shop, name, username, role, skills, active FROM staff WHERE id = $1 AND active",
    );
    Ok(query.bind(id).optional().await?.map(from_row))
}

/// Those who work there now.
pub(crate) async fn of_shop(conn: &mut Conn, shop: ShopId) -> Result<Vec<Member>> {
    let query = conn.query(
        "SELECT id, shop, name, username, role, skills, active FROM staff WHERE shop = $1 AND active ORDER BY id",
    );
    Ok(query.bind(shop).all().await?.into_iter().map(from_row).collect())
}

/// Those who can be given a car. In a shop with no technicians yet, the manager does the work.
pub(crate) fn technicians(staff: &[Member]) -> impl Iterator<Item = &Member> {
    let has_technicians = staff.iter().any(|member| member.role == Role::Technician);
    let role = if has_technicians { Role::Technician } else { Role::Manager };
    staff.iter().filter(move |member| member.role == role)
}

pub(crate) async fn hourly_cost(conn: &mut Conn, id: StaffId) -> Result<Money> {
    let (cost,) = conn.query("SELECT hourly_cost FROM staff WHERE id = $1").bind(id).one().await?;
    Ok(cost)
}

type Row = (StaffId, ShopId, String, String, Role, Json<Vec<System>>, bool);

fn from_row((id, shop, name, username, role, Json(skills), active): Row) -> Member {
    Member { id, shop, name, username, role, skills, active }
}
