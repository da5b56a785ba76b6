//! What to bring up with a car's owner: the next service, declined work and live warranty.

use domain::{
    Arg, Cover, PastRepair,
    office::{Reminder, Standing},
};
use leptos::prelude::*;

use super::visit_link;
use crate::words::say;

pub(super) fn standing(
    Standing { next_service, declined, under_warranty, .. }: Standing,
) -> AnyView {
    let declined = lines(t!("records-declined"), declined, |line| {
        t!("records-declined-on", day = Arg::Date(line.at))
    });
    let covered = lines(t!("records-warranty"), under_warranty, |line| {
        line.cover().map(|cover| say(&cover.phrase())).unwrap_or_default()
    });
    view! { {reminder(next_service)} {declined} {covered} }.into_any()
}

fn reminder(reminder: Option<Reminder>) -> AnyView {
    let Some(Reminder { last_service, due: Cover { until, up_to }, overdue }) = reminder else {
        return view! { <p class="muted">{t!("records-no-service")}</p> }.into_any();
    };
    let due = match up_to {
        Some(reading) => {
            t!("records-due-both", day = Arg::Date(until), distance = reading.phrase())
        }
        None => t!("records-due-date", day = Arg::Date(until)),
    };
    let last = Arg::Date(last_service);
    let sentence = match overdue {
        true => t!("records-service-overdue", due = due, last = last),
        false => t!("records-service-due", due = due, last = last),
    };
    view! { <p class="banner" class:warning=overdue>{sentence}</p> }.into_any()
}

fn lines(title: String, lines: Vec<PastRepair>, note: fn(&PastRepair) -> String) -> AnyView {
    if lines.is_empty() {
        return ().into_any();
    }
    let each = lines.iter().map(|line| {
        view! { <li>{say(&line.title())} <p class="muted">{note(line)} " " {line.visit.map(visit_link)}</p></li> }
    });
    view! { <h3>{title}</h3><ul class="lines">{each.collect_view()}</ul> }.into_any()
}
