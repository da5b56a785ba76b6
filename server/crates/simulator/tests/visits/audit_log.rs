//! Who approved what, when and at what price.

use domain::{LogKind, Money, Position, office::LogFilter};
use workshop::audit_log;

use crate::garage::{Garage, january, read, worn_pads};

#[tokio::test]
async fn each_decision_on_a_visit_is_logged_with_its_person_time_and_amount() {
    let garage = Garage::new().await;
    let visit = garage.check_in("The brakes squeal").await;
    garage.diagnose(visit, worn_pads(Position::FrontLeft)).await;
    garage.wait(10);
    garage.approve(visit).await;
    garage.wait(10);
    garage.until(visit, |visit| visit.invoice.is_some()).await;
    garage.wait(10);
    garage.pay(visit, "281").await.unwrap();
    garage.finish(visit).await;

    let log =
        read!(garage, audit_log::read, &garage.manager, &LogFilter::default(), 0).entries.items;
    let entries = log.iter().rev().filter(|entry| entry.visit.is_some_and(|it| it.id == visit));
    let entries = entries
        .map(|entry| (entry.at, entry.kind, &*entry.what.key, entry.by.as_deref(), entry.amount));
    let expected = [
        (0, LogKind::Consent, "consent-given", Some("Ada"), Some(95_00)),
        (10, LogKind::Approval, "did-approve", Some("Max"), Some(186_00)),
        (20, LogKind::Consent, "consent-given", None, Some(186_00)),
        (20, LogKind::Quality, "did-pass-inspection", Some("Tess"), None),
        (20, LogKind::Money, "did-invoice", None, Some(281_00)),
        (30, LogKind::Money, "did-enter", Some("Ada"), Some(281_00)),
        (30, LogKind::Quality, "did-release", Some("Ada"), None),
    ];
    assert_eq!(
        Vec::from_iter(entries),
        expected.map(|(minute, kind, what, by, amount)| (
            january(5, 8, minute),
            kind,
            what,
            by,
            amount.map(Money)
        ))
    );
}
