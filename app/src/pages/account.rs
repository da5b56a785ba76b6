//! One's own account.

use leptos::prelude::*;

use crate::{api::accounts, components::*, words::say};

#[component]
pub fn Account() -> impl IntoView {
    view! { <StaffPage title=t!("people-account")><OwnPassword /></StaffPage> }
}

#[component]
fn OwnPassword() -> impl IntoView {
    let (member, call, changed) = (Desk::here().member.clone(), Call::new(), RwSignal::new(false));
    // A demo's staff have no usernames that anyone could type.
    let username = (!Desk::here().shop.demo).then(|| format!(" · {}", member.username));
    let submit = move |fields: Fields| {
        let change = accounts::change_password(fields.text("current"), fields.text("password"));
        call.send_then(change, move |()| _ = changed.try_set(true));
    };
    let form = move || {
        (!changed.get()).then(|| view! {
            <Form id="account" call submit>
                <Field name="current" label=t!("people-current-password") kind="password" autocomplete="current-password" />
                <Field name="password" label=t!("people-new-password") kind="password" autocomplete="new-password" hint=t!("staff-password-hint") />
                <Submit label=t!("people-change-password") />
            </Form>
        })
    };
    view! {
        <div class="narrow stack">
            <h1>{t!("people-account")}</h1>
            <p>{member.name} " · " {say(&member.role.name())} {username}</p>
            <section class="card">
                <h2>{t!("label-password")}</h2>
                {form}
                <div role="status">{move || changed.get().then(|| view! { <p class="banner good">{t!("people-password-changed")}</p> })}</div>
            </section>
        </div>
    }
    .into_any()
}
