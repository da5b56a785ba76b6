//! Who decided what, when, and at what price.

use domain::{
    LogKind,
    office::{LogEntry, LogFilter, LogView},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::SettingsPage;
use crate::{
    api::settings,
    components::*,
    pages::records::visit_link,
    words::{date, money, say, time},
};

#[component]
pub fn AuditLog() -> impl IntoView {
    let [kind, person, from, until] = ["kind", "person", "from", "until"].map(query_text);
    let filter = move || LogFilter {
        kind: kind().parse().ok(),
        person: person().parse().ok(),
        from: from(),
        until: until(),
    };
    let page = query_number("page", 0);
    let log = Resource::new(
        move || (filter(), page()),
        |(filter, page)| settings::read_audit_log(filter, page),
    );
    view! { <SettingsPage title=t!("audit-title")>{loaded(log, entries)}</SettingsPage> }
}

fn entries(LogView { entries, people }: LogView) -> AnyView {
    let people = people.into_iter().map(|person| (person.id.to_string(), person.name)).collect();
    let columns = vec![
        t!("audit-when"),
        t!("audit-who"),
        t!("audit-kind"),
        t!("audit-what"),
        t!("records-visit"),
        t!("audit-amount"),
    ];
    view! {
        <div class="card wrapping">
            <Filter submit=t!("audit-filter")>
                <FilterSelect name="kind" label=t!("audit-kind") options=options(LogKind::VARIANTS, kind_name) />
                <FilterSelect name="person" label=t!("audit-who") options=people />
                <FilterField name="from" label=t!("audit-from") kind="date" />
                <FilterField name="until" label=t!("audit-until") kind="date" />
            </Filter>
            <Table label=t!("audit-title") columns figures_from=4 rows=entries.items.into_iter().map(row).collect() />
            <Pager more=entries.more />
        </div>
    }
    .into_any()
}

fn row(LogEntry { at, kind, by, what, visit, amount }: LogEntry) -> Vec<AnyView> {
    let by = by.unwrap_or_else(|| t!("audit-no-staff", kind = kind.to_string()));
    cells![
        view! { <span class="whole">{date(at)}</span> " " <span class="whole">{time(at)}</span> },
        by,
        view! { <span class="tag whole">{kind_name(kind)}</span> },
        view! { <p class="sentence">{say(&what)}</p> },
        visit.map(visit_link),
        amount.map(money)
    ]
}

fn kind_name(kind: LogKind) -> String {
    t!("audit-kind-name", kind = kind.to_string())
}
