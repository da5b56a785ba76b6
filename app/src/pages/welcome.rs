//! The first page: the demo's doorway, or the sign-in form.

use domain::{Role, trace::Replay, views::Demo};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::components::Redirect;

use super::trace::replay_address;
use crate::{
    api::{accounts, demo},
    components::*,
    words::say,
};

#[component]
pub fn Welcome() -> impl IntoView {
    let fetch = async |()| Ok((demo::demo_shop().await?, accounts::is_signed_in().await?));
    let show = |found: (Option<Demo>, bool)| match found {
        (Some(demo), _) => view! { <DemoDoor demo /> }.into_any(),
        (None, true) => view! { <Redirect path="/board" /> }.into_any(),
        (None, false) => view! { <SignIn /> }.into_any(),
    };
    loaded(Resource::new(|| (), fetch), show)
}

#[component]
fn DemoDoor(demo: Demo) -> impl IntoView {
    let call = Call::new();
    let role_card = |(role, pitch, home): (Role, String, &'static str)| {
        let people = demo.with_role(role).map(|member| {
            let id = member.id;
            view! { <Button label=member.name.clone() click=move || call.send_then(demo::demo_sign_in(id), move |()| reload_at(home)) /> }
        });
        view! {
            <section class="card" aria-label=say(&role.name())>
                <h3>{say(&role.name())}</h3>
                <p class="muted">{pitch}</p>
                <div class="actions">{people.collect_view()}</div>
            </section>
        }
    };
    let roles = [
        (Role::Advisor, t!("welcome-advisor"), "/board"),
        (Role::Technician, t!("welcome-technician"), "/board"),
        (Role::Parts, t!("welcome-parts"), "/board"),
        (Role::Manager, t!("welcome-manager"), "/costs"),
    ];
    let roles = roles.into_iter().map(role_card).collect_view();
    view! {
        <Title text=t!("welcome-title") />
        <Bar name=demo.shop.name.clone() demo=true />
        <main class="page welcome">
            <div class="hero">
                <h1>{t!("welcome-heading")}</h1>
                <p>{t!("welcome-lead")}</p>
                <Stations at=Some(domain::Station::Diagnosis) />
                <a class="button primary large" href="/guided">{t!("welcome-guided")} <Icon name="arrow" /></a>
                <p class="muted">{t!("welcome-guided-hint")}</p>
            </div>
            <h2>{t!("welcome-roles")}</h2>
            <div class="tiles">{roles}</div>
            {replays(&demo, call)}
            <Trouble call />
            <p class="muted">{t!("welcome-sample-data")}</p>
        </main>
    }
}

/// A trace is for staff, so each link first signs the visitor in as the manager.
fn replays(demo: &Demo, call: Call) -> Option<AnyView> {
    let manager = demo.with_role(Role::Manager).next().filter(|_| !demo.replays.is_empty())?.id;
    let card = |&replay: &Replay| {
        let pattern = replay.pattern.to_string();
        let title = t!("replay-title", pattern = &pattern);
        let open = move || {
            call.send_then(demo::demo_sign_in(manager), move |()| {
                reload_at(&replay_address(replay))
            })
        };
        view! {
            <section class="card" aria-label=title.clone()>
                <h3>{title.clone()}</h3>
                <p class="muted">{t!("replay-pitch", pattern = pattern)}</p>
                <div class="actions"><Button label=t!("replay-open") about=title.clone() click=open /></div>
            </section>
        }
    };
    let cards = demo.replays.iter().map(card).collect_view();
    Some(view! { <h2>{t!("replays-heading")}</h2> <div class="tiles">{cards}</div> }.into_any())
}

#[component]
fn SignIn() -> impl IntoView {
    let call = Call::new();
    let submit = move |fields: Fields| {
        call.send_then(accounts::sign_in(fields.text("username"), fields.text("password")), |()| {
            reload_at("/board")
        });
    };
    view! {
        <Title text=t!("sign-in") />
        <Bar name="Sixbay" />
        <main class="page narrow">
            <h1>{t!("sign-in")}</h1>
            <div class="card">
                <Form id="sign-in" call submit>
                    <Field name="username" label=t!("label-username") autocomplete="username" />
                    <Field name="password" label=t!("label-password") kind="password" autocomplete="current-password" />
                    <Submit label=t!("sign-in") />
                </Form>
            </div>
            <p class="muted">{t!("sign-in-first-time")}</p>
        </main>
    }
}
