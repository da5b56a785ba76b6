//! The manager's list of accounts.

use domain::{Member, Role, forms};
use leptos::prelude::*;
use strum::VariantArray;

use crate::{api::accounts, components::*, words::say};

#[component]
pub fn Staff() -> impl IntoView {
    let staff = Resource::new(|| (), |()| accounts::list_staff());
    view! {
        <StaffPage title=t!("nav-staff")>
            <h1>{t!("nav-staff")}</h1>
            {loaded(staff, |staff| view! { <Accounts staff /> })}
        </StaffPage>
    }
}

#[component]
fn Accounts(staff: Vec<Member>) -> impl IntoView {
    let (staff, call) = (RwSignal::new(staff), Call::new());
    let table = move || {
        let rows = staff
            .read()
            .iter()
            .map(|member| {
                cells![member.name.clone(), say(&member.role.name()), member.username.clone()]
            })
            .collect();
        view! { <Table label=t!("nav-staff") columns=vec![t!("label-name"), t!("label-role"), t!("label-username")] figures_from=3 rows /> }
    };
    let submit = move |fields: Fields| {
        let account = read_account(&fields, fields.choice("role").unwrap_or(Role::Technician));
        call.send_then(accounts::add_staff(account), move |member| {
            staff.update(|staff| staff.push(member))
        });
    };
    // Drawn afresh, and so emptied, after each account that is added.
    let form = move || {
        staff.track();
        afresh(view! {
            <Form id="staff" call submit>
                <Select name="role" label=t!("label-role") options=options(Role::VARIANTS, |role| say(&role.name())) />
                <AccountFields />
                <Field name="hourly_cost" label=t!("staff-hourly-cost") numeric=true hint=t!("staff-hourly-cost-hint") />
                <Submit label=t!("staff-add") />
            </Form>
        })
    };
    view! {
        <div class="halves">
            <div class="card">{table}</div>
            <section class="card"><h2>{t!("staff-add")}</h2>{form}</section>
        </div>
    }
}

#[component]
pub fn AccountFields() -> impl IntoView {
    view! {
        <Field name="name" label=t!("label-name") />
        <Field name="username" label=t!("label-username") />
        <Field name="password" label=t!("label-password") kind="password" autocomplete="new-password" hint=t!("staff-password-hint") />
    }
}

pub(super) fn read_account(fields: &Fields, role: Role) -> forms::Account {
    let (name, username, password) =
        (fields.text("name"), fields.text("username"), fields.text("password"));
    forms::Account { name, username, password, role, hourly_cost: fields.text("hourly_cost") }
}
