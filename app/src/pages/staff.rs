//! The manager's list of accounts.

use domain::{
    Role, System, forms,
    office::{Employee, EmployeeForm},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::settings::SettingsPage;
use crate::{
    api::accounts,
    components::*,
    words::{money, say},
};

#[component]
pub fn Staff() -> impl IntoView {
    let staff = editable(Resource::new(|| (), |()| accounts::list_staff()));
    let table = |staff: Vec<Employee>| {
        let columns = vec![
            t!("label-name"),
            t!("label-role"),
            t!("label-username"),
            t!("people-skills"),
            t!("people-cost"),
            t!("settings-actions"),
        ];
        let rows = staff.into_iter().map(row).collect();
        view! { <div class="card wrapping"><Table label=t!("nav-staff") columns figures_from=4 rows /></div> }
    };
    view! {
        <SettingsPage title=t!("nav-staff")>
            {loaded(staff, table)}
            {Desk::here().may(Role::Manager).then(|| view! { <NewAccount /> })}
        </SettingsPage>
    }
}

fn row(employee: Employee) -> Vec<AnyView> {
    let member = employee.member.clone();
    let left =
        (!member.active).then(|| view! { " " <span class="tag">{t!("people-deactivated")}</span> });
    let skills = match (&member.skills[..], member.role) {
        ([], Role::Technician) => t!("people-all-skills"),
        (skills, _) => {
            t!("verbatim", text = skills.iter().map(|skill| skill.name()).collect::<domain::Arg>())
        }
    };
    let actions = match (member.active, member.id == Desk::here().member.id) {
        (false, _) => vec![reactivate(&employee)],
        (true, true) => vec![edit(&employee), deactivate(&employee)],
        (true, false) => vec![edit(&employee), reset_password(&employee), deactivate(&employee)],
    };
    cells![
        view! { {member.name} {left} },
        say(&member.role.name()),
        // A demo's staff have no usernames that anyone could type.
        if Desk::here().shop.demo { String::new() } else { member.username },
        skills,
        money(employee.hourly_cost),
        actions
    ]
}

fn edit(employee: &Employee) -> AnyView {
    let is_own = employee.member.id == Desk::here().member.id;
    let edit = Edit::of(employee, move |seen: Employee, fields| async move {
        let form = EmployeeForm {
            name: fields.text("name"),
            role: fields.choice("role").unwrap_or(seen.member.role),
            skills: ticked(&fields, "skill", System::VARIANTS),
            hourly_cost: fields.text("hourly_cost"),
        };
        let home = if form.role == Role::Manager { "/staff" } else { "/board" };
        accounts::edit_staff(seen, form).await?;
        if is_own {
            reload_at(home);
        }
        Ok(())
    });
    let Employee { member, hourly_cost } = employee.clone();
    view! {
        <EditDialog opener=t!("settings-edit") title=member.name.clone() edit>
            <Field name="name" label=t!("label-name") value=member.name.clone() />
            <RoleField role=member.role />
            <WorkFields skills=member.skills.clone() cost=hourly_cost.to_string() />
        </EditDialog>
    }
    .into_any()
}

fn reset_password(Employee { member, .. }: &Employee) -> AnyView {
    let edit =
        Edit::of(&member.id, |id, fields| accounts::reset_password(id, fields.text("password")));
    let name = member.name.clone();
    view! {
        <EditDialog opener=t!("people-reset") title=t!("people-reset-title", name = &member.name) confirm=t!("people-reset") edit>
            <p>{t!("people-reset-terms", name = &name)}</p>
            <Field name="password" label=t!("people-new-password") kind="password" autocomplete="new-password" hint=t!("staff-password-hint") />
        </EditDialog>
    }
    .into_any()
}

fn deactivate(employee: &Employee) -> AnyView {
    let terms = t!("people-deactivate-terms", name = &employee.member.name);
    set_active(employee, false, t!("people-deactivate"), terms)
}

fn reactivate(employee: &Employee) -> AnyView {
    let terms = t!("people-reactivate-terms", name = &employee.member.name);
    set_active(employee, true, t!("people-reactivate"), terms)
}

fn set_active(employee: &Employee, active: bool, action: String, terms: String) -> AnyView {
    let edit = Edit::of(employee, move |seen, _| accounts::set_staff_active(seen, active));
    view! {
        <EditDialog opener=action.clone() title=employee.member.name.clone() confirm=action danger=!active edit>
            <p>{terms.clone()}</p>
        </EditDialog>
    }
    .into_any()
}

#[component]
fn NewAccount() -> impl IntoView {
    let (call, added, refresh) = (Call::new(), Trigger::new(), Refresh::here());
    let submit = move |fields: Fields| {
        let account = read_account(&fields, fields.choice("role").unwrap_or(Role::Technician));
        let skills = ticked(&fields, "skill", System::VARIANTS);
        call.send_then(accounts::add_staff(account, skills), move |_| {
            added.notify();
            refresh.run();
        });
    };
    // Drawn afresh, and so emptied, after each account that is added.
    let form = move || {
        added.track();
        afresh(view! {
            <Form id="staff" call submit>
                <RoleField role=Role::Advisor />
                <div class="row wide"><AccountFields /></div>
                <WorkFields skills=Vec::new() cost=String::new() />
                <div class="actions"><Submit label=t!("staff-add") /></div>
            </Form>
        })
    };
    view! { <section class="card"><h2>{t!("staff-add")}</h2>{form}</section> }.into_any()
}

#[component]
fn RoleField(role: Role) -> impl IntoView {
    let roles = options(Role::VARIANTS, |role| say(&role.name()));
    view! { <Select name="role" label=t!("label-role") options=roles value=role.to_string() /> }
}

#[component]
fn WorkFields(skills: Vec<System>, cost: String) -> impl IntoView {
    let chosen = skills.iter().map(System::to_string).collect();
    view! {
        <Ticks name="skill" label=t!("people-skills") options=skill_options() chosen hint=t!("people-skills-hint") />
        <Field name="hourly_cost" label=t!("staff-hourly-cost") numeric=true value=cost hint=t!("staff-hourly-cost-hint") />
    }
    .into_any()
}

/// A complaint about service is not work on a car, and takes no skill.
pub(super) fn skill_options() -> Options {
    let mut skills = System::VARIANTS.to_vec();
    skills.retain(|system| *system != System::Service);
    options(&skills, |system| say(&system.name()))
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
