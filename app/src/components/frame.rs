//! What surrounds a page.

use std::sync::Arc;

use domain::{Language, Member, Role, Shop, views::Identity};
use leptos::{context::Provider, html, prelude::*};
use leptos_meta::Title;
use leptos_router::{
    components::{A, Outlet},
    hooks::use_location,
};

use super::{Button, Call, SearchBox, loaded};
use crate::{
    api::{Outcome, Seat, accounts},
    words::{language, say},
};

/// The member of staff whom the components below act as.
#[derive(Clone)]
pub(crate) struct Desk {
    pub(crate) seat: Seat,
    pub(crate) member: Member,
    pub(crate) shop: Shop,
}

impl Desk {
    pub(crate) fn here() -> Arc<Desk> {
        expect_context()
    }

    pub(crate) fn may(&self, role: Role) -> bool {
        self.member.role.covers(role)
    }
}

/// Asks once who is signed in, for all the staff pages below it.
#[component]
pub fn StaffArea() -> impl IntoView {
    provide_context(Resource::new(|| (), |()| accounts::who_am_i()));
    view! { <Outlet /> }
}

#[component]
pub fn StaffPage(title: String, children: ChildrenFn) -> impl IntoView {
    let page = move |Identity { member, shop, region }| {
        let desk = Arc::new(Desk { seat: None, member, shop });
        let children = children.clone();
        view! {
            <Provider value=desk>
                <Provider value=Arc::new(region)>
                    <StaffBar />
                    <main class="page">{children()}</main>
                </Provider>
            </Provider>
        }
    };
    view! {
        <Title text=title />
        {loaded(expect_context::<Resource<Outcome<Identity>>>(), page)}
    }
}

#[component]
fn StaffBar() -> impl IntoView {
    let desk = Desk::here();
    let links = [
        ("/board", t!("nav-board"), true),
        ("/approvals", t!("nav-approvals"), desk.may(Role::Advisor)),
        ("/queue", t!("nav-queue"), desk.may(Role::Technician)),
        ("/check-in", t!("nav-check-in"), desk.may(Role::Advisor)),
        ("/desk", t!("desk-title"), desk.may(Role::Advisor)),
        ("/dispatch", t!("nav-dispatch"), true),
        ("/stock", t!("nav-stock"), true),
        ("/library", t!("library-title"), true),
        ("/visits", t!("nav-past-visits"), true),
        ("/costs", t!("nav-costs"), desk.may(Role::Manager)),
        ("/customers", t!("records-customers"), desk.may(Role::Advisor)),
        ("/settings", t!("settings-title"), desk.may(Role::Manager)),
        // A manager finds it among the settings.
        ("/import", t!("import-nav"), matches!(desk.member.role, Role::Advisor | Role::Parts)),
    ];
    let links = links
        .into_iter()
        .filter(|(.., shown)| *shown)
        .map(|(href, label, _)| view! { <A href exact=true>{label}</A> });
    let call = Call::new();
    let (name, demo) = (desk.shop.name.clone(), desk.shop.demo);
    // A link to the page that is open leaves this bar in place, and so would leave the menu open.
    let menu = NodeRef::<html::Div>::new();
    let close = move |_| drop(menu.get_untracked().map(|menu| menu.hide_popover()));
    view! {
        <Bar name demo>
            <SearchBox />
            <button type="button" class="opens-menu" popovertarget="menu">{t!("nav-menu")}</button>
            <div id="menu" class="menu" popover="auto" node_ref=menu on:click=close>
                <nav aria-label=t!("nav-label")>{links.collect_view()}</nav>
                <a class="who" href="/account">{desk.member.name.clone()} " · " {say(&desk.member.role.name())}</a>
                <Button class="quiet" label=t!("sign-out") click=move || call.send_then(accounts::sign_out(), |()| reload_at("/")) />
            </div>
        </Bar>
    }
}

/// Starts afresh, for when the user has changed.
pub(crate) fn reload_at(path: &str) {
    let _ = window().location().set_href(path);
}

#[component]
pub fn Bar(
    #[prop(into)] name: String,
    #[prop(optional)] demo: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (code, lang, label) = match language() {
        Language::En => (Language::Zh, "zh-Hans", "中文"),
        Language::Zh => (Language::En, "en", "English"),
    };
    let query = use_location().query;
    let href = move || {
        let mut query = query.get();
        query.replace("lang", code.to_string());
        query.to_query_string()
    };
    view! {
        <header class="bar">
            <span class="brand">
                <img src="/icon.svg" alt="" width="24" height="24" />
                {name}
                {demo.then(|| view! { <span class="tag warning">{t!("demo-tag")}</span> })}
            </span>
            {children.map(|children| children())}
            <a class="language" rel="external" lang=lang href=href>{label}</a>
        </header>
    }
}
