//! What an advisor can do to a visit at any time.

use domain::{Role, views::Link};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{api::visits, components::*};

#[component]
pub fn Manage(live: LiveVisit) -> impl IntoView {
    let in_work = live.part(|view| {
        view.visit
            .dispatch
            .clone()
            .filter(|_| view.visit.invoice.is_none() && view.visit.ending.is_none())
    });
    let cancellable = live.part(|view| view.visit.can_be_cancelled());
    Desk::here().may(Role::Advisor).then(|| {
        view! {
            <section class="card">
                <h2>{t!("manage-heading")}</h2>
                <LinkControls live />
                {move || in_work.get().map(|_| afresh(view! { <AssignForm live form="reassign".into() /> }))}
                <Show when=move || cancellable.get()><Cancel live /></Show>
            </section>
        }
    })
}

#[component]
fn LinkControls(live: LiveVisit) -> impl IntoView {
    let (seat, call, link) = (Desk::here().seat, Call::new(), RwSignal::new(None::<Link>));
    let active = live.part(|view| view.link_active);
    let replace = move || {
        call.send_then(visits::replace_link(seat, live.id), move |made| {
            drop(link.try_set(Some(made)))
        })
    };
    let revoke = move || {
        call.send_then(visits::revoke_link(seat, live.id), move |()| drop(link.try_set(None)))
    };
    view! {
        {move || match link.get() {
            Some(link) => view! { <CustomerLink link /> }.into_any(),
            None => view! { <p class="muted">{if active.get() { t!("manage-link-active") } else { t!("manage-link-revoked") }}</p> }.into_any(),
        }}
        <div class="actions">
            <Button label=t!("manage-new-link") click=replace />
            <Show when=move || active.get()><Button label=t!("manage-revoke-link") click=revoke /></Show>
        </div>
        <Trouble call />
    }
}

#[component]
pub fn AssignForm(live: LiveVisit, form: String) -> impl IntoView {
    let (seat, call) = (Desk::here().seat, Call::new());
    let view = live.view.get_untracked();
    let options: Options =
        view.technicians.into_iter().map(|person| (person.id.to_string(), person.name)).collect();
    let replacing = view.visit.dispatch.map(|dispatch| dispatch.technician.id);
    let value = replacing.map(|id| id.to_string()).unwrap_or_default();
    let submit = move |fields: Fields| {
        if let Some(technician) = fields.choice("technician") {
            call.send(visits::assign(seat, live.id, technician, replacing));
        }
    };
    view! {
        <Form id=form call submit>
            <div class="inline">
                <Select name="technician" label=t!("role", role = "technician") options value />
                <Submit class="" label=t!("manage-assign") />
            </div>
        </Form>
    }
}

#[component]
fn Cancel(live: LiveVisit) -> impl IntoView {
    let (seat, call, open) = (Desk::here().seat, Call::new(), RwSignal::new(false));
    let submit = move |fields: Fields| {
        call.send_and_close(open, visits::cancel(seat, live.id, fields.text("reason")))
    };
    view! {
        <div class="actions"><Button label=t!("manage-cancel") click=move || open.set(true) /></div>
        <Dialog open call title=t!("manage-cancel")>
            <p>{t!("manage-cancel-terms", car = live.car())}</p>
            <Form id="cancel" call submit>
                <TextArea name="reason" label=t!("approval-reason") />
                <div class="actions"><Back /><Submit class="danger" label=t!("manage-cancel") /></div>
            </Form>
        </Dialog>
    }
}
