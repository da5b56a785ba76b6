//! The guided visit: advisor, technician and customer side by side, on the ordinary pages' parts.

use std::{sync::Arc, time::Duration};

use domain::{
    Member, Party, Phrase, Problem, Role,
    views::{Demo, Link, Sample, VisitView},
};
use leptos::{context::Provider, prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::hooks::{use_navigate, use_query_map};

use super::{
    check_in::CheckInForm,
    track::{self, Tracker},
    visit::{self, Activity, LiveVisit, NextSteps, WorkOrder},
};
use crate::{
    api::{Outcome, demo},
    components::*,
    live::{ConnectionState, sleep},
    words::say,
};

/// Long enough to see what a simulated colleague is about to do.
const PACE: Duration = Duration::from_millis(900);

#[derive(Clone, serde::Serialize, serde::Deserialize)]
enum Stage {
    Before(Box<Sample>),
    During(Box<(visit::Loaded, track::Loaded)>),
}

async fn fetch(under_way: Option<(String, String)>) -> Outcome<(Demo, Stage)> {
    let demo = demo::demo_shop().await?.ok_or(Problem::NotFound)?;
    let seat = demo.with_role(Role::Advisor).next().map(|advisor| advisor.id);
    let stage = match under_way {
        Some((id, token)) => {
            Stage::During(Box::new((visit::fetch(seat, id).await?, track::fetch(token).await?)))
        }
        None => Stage::Before(Box::new(demo::demo_sample().await?)),
    };
    Ok((demo, stage))
}

#[component]
pub fn Guided() -> impl IntoView {
    // The visit is in the address, so that a reload or a change of language carries on with it.
    let query = use_query_map();
    let under_way = move || query.with(|query| query.get("visit").zip(query.get("link")));
    let link = RwSignal::new(None::<Link>);
    let show = move |(demo, stage): (Demo, Stage)| {
        let (name, region, demo) =
            (demo.shop.name.clone(), Arc::new(demo.region.clone()), StoredValue::new(demo));
        view! {
            <Bar name demo=true>
                <nav aria-label=t!("nav-label")>
                    <a href="/">{t!("guided-leave")}</a>
                    <a href="/guided">{t!("guided-restart")}</a>
                </nav>
            </Bar>
            <main class="page guided">
                <Provider value=region>
                    {match stage {
                        Stage::Before(sample) => view! { <Before demo sample=*sample link /> }.into_any(),
                        Stage::During(loaded) => view! { <During demo loaded=*loaded link /> }.into_any(),
                    }}
                </Provider>
            </main>
        }
    };
    view! {
        <Title text=t!("guided-title") />
        {loaded(Resource::new(under_way, fetch), show)}
    }
}

/// Seats what is inside it at one of the demo staff's desks.
#[component]
fn Seated(demo: StoredValue<Demo>, member: Option<Member>, children: Children) -> impl IntoView {
    let desk = member.map(|member| {
        Arc::new(Desk { seat: Some(member.id), member, shop: demo.read_value().shop.clone() })
    });
    desk.map(|desk| view! { <Provider value=desk>{children()}</Provider> })
}

fn first(demo: StoredValue<Demo>, role: Role) -> Option<Member> {
    demo.read_value().with_role(role).next().cloned()
}

#[component]
fn Before(demo: StoredValue<Demo>, sample: Sample, link: RwSignal<Option<Link>>) -> impl IntoView {
    let navigate = use_navigate();
    let done = move |made: Link| {
        navigate(&format!("/guided?visit={}&link={}", made.visit, made.token), Default::default());
        link.set(Some(made));
    };
    view! {
        <h1 class="banner accent">{t!("guided-start")}</h1>
        <div class="panes">
            <Pane party=Party::Advisor active=true>
                <Seated demo member=first(demo, Role::Advisor)><div class="card needs-you"><CheckInForm done car=Some(sample.car) complaint=crate::words::text(&sample.complaint) /></div></Seated>
            </Pane>
            <Pane party=Party::Technician active=false><p class="empty">{t!("guided-technician-idle")}</p></Pane>
            <Pane party=Party::Customer active=false><p class="empty">{t!("guided-customer-idle")}</p></Pane>
        </div>
    }
}

#[component]
fn During(
    demo: StoredValue<Demo>,
    loaded: (visit::Loaded, track::Loaded),
    link: RwSignal<Option<Link>>,
) -> impl IntoView {
    let advisor = first(demo, Role::Advisor);
    let live = LiveVisit::follow(advisor.as_ref().map(|advisor| advisor.id), loaded.0);
    let waiting = live.part(|view| view.visit.waiting_on(&view.requests));
    // Parts and the manager have no pane, so they are always simulated.
    let simulated = RwSignal::new(vec![Party::Parts, Party::Manager]);
    play_simulated(live, waiting, simulated);

    let technician = live.part(move |view| technician_for(&demo.read_value(), view));
    let is_next = move |party| Signal::derive(move || waiting.read().contains(&party));
    let controls = move |party| {
        ViewFn::from(move || view! { <Controls live party active=is_next(party) simulated /> })
    };
    let own_link = move || link.get().filter(|link| link.visit == live.id);
    view! {
        <ConnectionState connection=live.connection />
        <Prompt demo live waiting />
        <div class="panes">
            <Pane party=Party::Advisor active=is_next(Party::Advisor) controls=controls(Party::Advisor)>
                <Seated demo member=advisor>
                    <NextSteps live />
                    {move || own_link().map(|link| view! { <details class="card"><summary>{t!("guided-link")}</summary><CustomerLink link /></details> })}
                    <div class="halves"><Activity live /><WorkOrder live /></div>
                </Seated>
            </Pane>
            <Pane party=Party::Technician active=is_next(Party::Technician) controls=controls(Party::Technician)>
                {move || technician.get().map(|member| view! { <p class="muted">{t!("guided-you-are", name = member.name)}</p> })}
                <Hint live />
                {move || afresh(view! { <Seated demo member=technician.get()><NextSteps live /></Seated> })}
            </Pane>
            <Pane party=Party::Customer active=is_next(Party::Customer) controls=controls(Party::Customer)>
                <Tracker loaded=loaded.1 />
            </Pane>
        </div>
    }
}

/// The assigned technician, except at the quality check, which needs another.
fn technician_for(demo: &Demo, VisitView { visit, .. }: &VisitView) -> Option<Member> {
    let assigned = visit.dispatch.as_ref()?.technician.id;
    let suits = |member: &&Member| match visit.awaits_inspection() {
        true => !visit.did_work(&member.person()),
        false => member.id == assigned,
    };
    demo.with_role(Role::Technician).find(suits).cloned()
}

fn play_simulated(live: LiveVisit, waiting: Memo<Vec<Party>>, simulated: RwSignal<Vec<Party>>) {
    let moves_made = live.part(|view| view.visit.human_inputs);
    let due = Memo::new(move |_| {
        Some((
            *waiting.read().iter().find(|party| simulated.read().contains(party))?,
            moves_made.get(),
        ))
    });
    Effect::new(move || {
        let Some(turn) = due.get() else { return };
        spawn_local(async move {
            // Until the move is made, or is no longer theirs: the server may be away for a moment.
            loop {
                sleep(PACE).await;
                if due.try_get_untracked() != Some(Some(turn))
                    || demo::demo_play(live.id, turn.0).await.is_ok()
                {
                    break;
                }
            }
        });
    });
}

#[component]
fn Prompt(demo: StoredValue<Demo>, live: LiveVisit, waiting: Memo<Vec<Party>>) -> impl IntoView {
    let (call, ended) = (Call::new(), live.part(|view| view.visit.ending.is_some()));
    let see_costs = move || {
        if let Some(manager) = first(demo, Role::Manager) {
            call.send_then(demo::demo_sign_in(manager.id), |()| reload_at("/costs"));
        }
    };
    let message = move || match waiting.read().first() {
        _ if ended.get() => t!("guided-end"),
        Some(party) => t!("guided-next", party = party.to_string()),
        None => t!("waiting-for-agents"),
    };
    view! {
        <div class="banner accent prompt" role="status">
            <h1>{message}</h1>
            <Show when=move || ended.get()><Button class="primary" label=t!("guided-see-costs") click=see_costs /></Show>
        </div>
    }
}

#[component]
fn Pane(
    party: Party,
    #[prop(into)] active: Signal<bool>,
    #[prop(optional)] controls: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="pane" class:active=active aria-label=say(&party.name())>
            <div class="pane-head">
                <h2>{say(&party.name())}</h2>
                <Show when=move || active.get()><span class="tag solid">{t!("guided-turn")}</span></Show>
                {controls.run()}
            </div>
            <div class="pane-body" tabindex="0">{children()}</div>
        </section>
    }
}

#[component]
fn Controls(
    live: LiveVisit,
    party: Party,
    active: Signal<bool>,
    simulated: RwSignal<Vec<Party>>,
) -> impl IntoView {
    let call = Call::new();
    let toggle = move |event| {
        simulated.write().retain(|other| *other != party);
        simulated.write().extend(event_target_checked(&event).then_some(party));
    };
    view! {
        <span class="controls">
            <Show when=move || active.get() && !simulated.read().contains(&party)>
                <Button class="quiet" label=t!("guided-skip") click=move || call.send(demo::demo_play(live.id, party)) />
            </Show>
            <label><input type="checkbox" prop:checked=move || simulated.read().contains(&party) on:change=toggle />{t!("guided-simulate")}</label>
        </span>
    }
}

/// What the simulated car shows. The visitor is free to report something else.
#[component]
fn Hint(live: LiveVisit) -> impl IntoView {
    let asked = live.part(|view| {
        (
            view.requests.iter().map(|request| request.id).collect::<Vec<_>>(),
            view.visit.awaits_inspection(),
        )
    });
    let hint = RwSignal::new(None::<Phrase>);
    Effect::new(move || {
        let about = asked.get();
        hint.set(None);
        spawn_local(async move {
            let answer = demo::demo_hint(live.id).await.ok().flatten();
            if asked.try_get_untracked() == Some(about) {
                hint.set(answer);
            }
        });
    });
    move || {
        hint.get().map(|hint| view! { <p class="banner warning" data-testid="hint">{t!("guided-hint", finding = hint)}</p> })
    }
}
