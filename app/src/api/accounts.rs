//! Setting up, signing in and out, and staff accounts.

use domain::{
    Member, StaffId, System, forms,
    office::{Employee, EmployeeForm},
    views::Identity,
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{self, begin_session, read, services, session},
    workshop::{Actor, shops, staff},
};

use super::Failure;

#[server(endpoint = "identity", input = Json)]
pub async fn who_am_i() -> Result<Identity, Failure> {
    let member = services()?.member(&session()?, None).await?;
    let mut conn = read().await?;
    let shop = shops::get(&mut conn, &Actor::Staff(member.clone())).await?;
    Ok(Identity { region: shops::region(&shop, conn.now()), member, shop })
}

#[server(endpoint = "is_signed_in", input = Json)]
pub async fn is_signed_in() -> Result<bool, Failure> {
    Ok(services()?.signed_in(&session()?).await?.is_some())
}

#[server(endpoint = "sign_in", input = Json)]
pub async fn sign_in(username: String, password: String) -> Result<(), Failure> {
    let services = services()?;
    services.count_sign_in_attempt(&username)?;
    begin_session(&staff::authenticate(&services.store, &username, password).await?).await
}

#[server(endpoint = "sign_out", input = Json)]
pub async fn sign_out() -> Result<(), Failure> {
    Ok(session()?.flush().await?)
}

#[server(endpoint = "check_setup_link", input = Json)]
pub async fn check_setup_link(token: String) -> Result<(), Failure> {
    Ok(shops::check_setup_token(&mut read().await?, &token).await?)
}

#[server(endpoint = "set_up", input = Json)]
pub async fn set_up(token: String, form: forms::Setup) -> Result<(), Failure> {
    let shop = shops::NewShop::read(&mut read().await?, &token, form).await?;
    begin_session(&commit!(shops::set_up, shop)).await
}

#[server(endpoint = "list_staff", input = Json)]
pub async fn list_staff() -> Result<Vec<Employee>, Failure> {
    let actor = context::staff(None).await?;
    Ok(staff::employees(&mut read().await?, &actor).await?)
}

#[server(endpoint = "add_staff", input = Json)]
pub async fn add_staff(
    form: forms::Account,
    #[server(default)] skills: Vec<System>,
) -> Result<Member, Failure> {
    let actor = context::staff(None).await?;
    let account = staff::NewAccount::read(&actor, form).await?.with_skills(&skills);
    Ok(commit!(staff::add, &actor, account))
}

#[server(endpoint = "edit_staff", input = Json)]
pub async fn edit_staff(seen: Employee, form: EmployeeForm) -> Result<(), Failure> {
    let actor = context::staff(None).await?;
    commit!(staff::edit, &actor, &seen, &form);
    Ok(())
}

#[server(endpoint = "set_staff_active", input = Json)]
pub async fn set_staff_active(seen: Employee, active: bool) -> Result<(), Failure> {
    let actor = context::staff(None).await?;
    commit!(staff::set_active, &actor, &seen, active);
    Ok(())
}

#[server(endpoint = "reset_password", input = Json)]
pub async fn reset_password(id: StaffId, password: String) -> Result<(), Failure> {
    let actor = context::staff(None).await?;
    let password = staff::NewPassword::read(&actor, password).await?;
    commit!(staff::reset_password, &actor, id, password);
    Ok(())
}

#[server(endpoint = "invite_shop", input = Json)]
pub async fn invite_shop() -> Result<String, Failure> {
    let actor = context::staff(None).await?;
    Ok(commit!(shops::invite, &actor))
}

#[server(endpoint = "change_password", input = Json)]
pub async fn change_password(current: String, password: String) -> Result<(), Failure> {
    let services = services()?;
    let member = services.member(&session()?, None).await?;
    // This too tells whether a password is right.
    services.count_sign_in_attempt(&member.username)?;
    let actor = Actor::Staff(member.clone());
    let change = staff::PasswordChange::read(&services.store, &actor, current, password).await?;
    commit!(staff::change_password, &actor, change);
    begin_session(&member).await
}
