//! Staff accounts and their passwords.

use std::sync::LazyLock;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use domain::{Member, Money, Problem, Role, ShopId, StaffId, System, forms, phrase};
use store::{Conn, Json, Store, Tx, new_id};
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{
    Actor, Error, Result,
    actor::Who,
    error::OnConflict,
    input::{Form, NAME, optional},
};

const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 10..=200;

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
        let hourly_cost = optional(&typed.hourly_cost)
            .map(|cost| form.money("hourly_cost", cost))
            .unwrap_or_default();
        if !PASSWORD_LENGTH.contains(&typed.password.chars().count()) {
            let (least, most) = PASSWORD_LENGTH.into_inner();
            form.reject("password", phrase!("field-password-length", least = least, most = most));
        }
        form.finish()?;
        let password_hash = Some(slowly(move || hash(&typed.password)).await??);
        Ok(NewAccount {
            name,
            username,
            role: typed.role,
            skills: Vec::new(),
            hourly_cost,
            password_hash,
        })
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

pub async fn add(tx: &mut Tx, actor: &Actor, account: NewAccount) -> Result<Member> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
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
    Ok(member)
}

pub async fn list(conn: &mut Conn, actor: &Actor) -> Result<Vec<Member>> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    of_shop(conn, actor.shop()).await
}

/// Takes as long for a name that does not exist as for one that does.
pub async fn authenticate(store: &Store, username: &str, password: String) -> Result<Member> {
    static DECOY: LazyLock<Option<String>> = LazyLock::new(|| hash("decoy").ok());

    let mut form = Form::default();
    let username = form.text("username", username, NAME).to_lowercase();
    form.finish()?;
    let account: Option<(StaffId, Option<String>)> = {
        let mut conn = store.read().await?;
        conn.query("SELECT id, password_hash FROM staff WHERE username = $1")
            .bind(username)
            .optional()
            .await?
    };
    let account = account.and_then(|(id, hash)| Some((id, hash?)));
    let signed_in = slowly(move || match account {
        Some((id, hash)) => verify(&password, &hash).then_some(id),
        None => {
            std::hint::black_box(DECOY.as_ref().map(|decoy| verify(&password, decoy)));
            None
        }
    });
    let id = signed_in.await?.ok_or(Problem::field("password", phrase!("field-wrong-password")))?;
    Ok(find(&mut store.read().await?, id).await?.ok_or(Problem::SignedOut)?)
}

/// Who a session belongs to. For the server's own use.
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

/// Each hash takes 19 MB and a core, so only a few run at once.
async fn slowly<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static HASHERS: Semaphore = Semaphore::const_new(4);
    let _turn = HASHERS.acquire().await;
    spawn_blocking(work).await.map_err(|error| Error::Hashing(error.to_string()))
}

fn hash(password: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(password.as_bytes());
    Ok(hash.map_err(|error| Error::Hashing(error.to_string()))?.to_string())
}

fn verify(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}
