//! Passwords. They are hashed outside any transaction, because that is slow.

use std::{ops::RangeInclusive, sync::LazyLock};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use domain::{LogKind, Member, Problem, StaffId, phrase};
use store::{Store, Tx};
use tokio::{sync::Semaphore, task::spawn_blocking};

use super::{Pass, find, manage::employee, pass};
use crate::{
    Actor, Error, Result,
    actor::Who,
    edit::refuse_in_demo,
    error::refused,
    input::{Form, NAME},
    log::{self, Deed},
    shops, token,
};

const LENGTH: RangeInclusive<usize> = 10..=200;

/// Takes as long for a name that does not exist as for one that does.
pub async fn authenticate(store: &Store, username: &str, password: String) -> Result<Member> {
    static DECOY: LazyLock<Option<String>> = LazyLock::new(|| hash("decoy").ok());

    let mut form = Form::default();
    let username = form.text("username", username, NAME).to_lowercase();
    form.finish()?;
    let account: Option<(StaffId, Option<String>)> = {
        let mut conn = store.read().await?;
        conn.query("SELECT id, password_hash FROM staff WHERE username = $1 AND active")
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

/// A password that a manager has chosen for someone else.
pub struct NewPassword(String);

impl NewPassword {
    pub async fn read(actor: &Actor, typed: String) -> Result<NewPassword> {
        actor.require(&[Who::MANAGER, Who::Operator])?;
        read(Form::default(), typed).await.map(NewPassword)
    }
}

/// Ends all of that person's sessions.
pub async fn reset_password(
    tx: &mut Tx,
    actor: &Actor,
    id: StaffId,
    new: NewPassword,
) -> Result<()> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let shop = shops::lock(tx, actor).await?;
    let name = employee(tx, shop.id, id).await?.member.name;
    refuse_in_demo(&shop, actor)?;
    // Otherwise a manager's unattended screen would be enough to take their account.
    if actor.member().is_some_and(|member| member.id == id) {
        return Err(refused(phrase!("people-reset-own")));
    }
    store_hash(tx, id, &new.0).await?;
    let what = phrase!("audit-password-reset", name = name);
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

/// A new password from someone who has shown that they know their present one.
pub struct PasswordChange {
    proven: Pass,
    hash: String,
}

impl PasswordChange {
    pub async fn read(store: &Store, actor: &Actor, current: String, new: String) -> Result<Self> {
        let id = actor.person()?.id;
        let mut conn = store.read().await?;
        refuse_in_demo(&shops::get(&mut conn, actor).await?, actor)?;
        let proven = pass(&mut conn, id).await?;
        let query = conn.query("SELECT password_hash FROM staff WHERE id = $1");
        let (stored,): (Option<String>,) = query.bind(id).one().await?;
        drop(conn);

        let mut form = Form::default();
        if !slowly(move || stored.is_some_and(|hash| verify(&current, &hash))).await? {
            form.reject("current", phrase!("people-wrong-current"));
        }
        Ok(PasswordChange { proven, hash: read(form, new).await? })
    }
}

/// Ends all of the actor's sessions, and so the caller begins the present one again.
pub async fn change_password(tx: &mut Tx, actor: &Actor, change: PasswordChange) -> Result<()> {
    let id = actor.person()?.id;
    shops::lock(tx, actor).await?;
    if pass(tx, id).await? != change.proven {
        return Err(Problem::SignedOut.into());
    }
    store_hash(tx, id, &change.hash).await?;
    log::append(tx, actor, Deed::new(LogKind::Settings, phrase!("audit-password-changed"))).await
}

/// 80 random bits, short enough to type.
pub fn generate_password() -> String {
    token::generate().chars().take(20).collect()
}

/// Finishes the form, and returns the password's hash.
pub(super) async fn read(mut form: Form, typed: String) -> Result<String> {
    if !LENGTH.contains(&typed.chars().count()) {
        let (least, most) = LENGTH.into_inner();
        form.reject("password", phrase!("field-password-length", least = least, most = most));
    }
    form.finish()?;
    slowly(move || hash(&typed)).await?
}

async fn store_hash(tx: &mut Tx, id: StaffId, hash: &str) -> Result<()> {
    let update = tx.query("UPDATE staff SET password_hash = $2, epoch = epoch + 1 WHERE id = $1");
    update.bind(id).bind(hash).execute().await?;
    Ok(())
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
