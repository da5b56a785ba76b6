//! A new price for a job that has been consented to.

use domain::{
    JobId, JobState, Money, VisitId,
    forms::{JobEdit, PartEdit, Pick},
    views::Saved,
};
use workshop::{tracking, visit::editor};

use crate::{
    bench::assert_refused,
    garage::{Garage, job, part, read},
};

async fn reprice(garage: &Garage, visit: VisitId, change: impl FnOnce(&mut JobEdit)) {
    let mut job =
        JobEdit::of(&read!(garage, editor::sheet, &garage.advisor, visit).consented[0].job);
    change(&mut job);
    assert_eq!(garage.send(visit, &[job]).await, Ok(Saved::Sent));
}

#[tokio::test]
async fn a_rise_stops_the_job_until_it_is_answered_and_keeps_the_last_disc_either_way() {
    for (accepted, old, total) in
        [(true, JobState::Replaced, 238_00), (false, JobState::Consented, 188_00)]
    {
        let garage = Garage::new().await;
        let visit = garage.agree(&[garage.listed("brake_disc").await]).await;
        reprice(&garage, visit, |job| job.labour = "150".into()).await;
        assert_refused(garage.complete(visit, 1).await, "refused-no-consent");
        let offer = read!(garage, tracking::view, &garage.customer(visit)).offer.unwrap();
        assert_eq!(offer.jobs[0].was.unwrap().amount(), Money(180_00));

        garage.answer(visit, |_| accepted).await;
        assert_eq!(garage.visit(visit).await.job(JobId(1)).unwrap().state, old);
        assert_eq!(garage.stock("DISC").await, "1 1 0");
        assert_eq!(garage.total(visit).await, Money(total));
        assert_eq!(garage.stock("DISC").await, "0 0 0");
    }
}

#[tokio::test]
async fn a_rise_keeps_its_order_and_what_has_come_of_it() {
    // Three discs at 80, with 10% on them.
    for (accepted, total) in [(true, 150_00 + 264_00), (false, 100_00 + 264_00)] {
        let garage = Garage::new().await;
        let visit = garage.agree(&[garage.fitting("3", "DISC").await]).await;
        garage.receive(&garage.orders().await[0], "1").await.unwrap();
        let orders = garage.orders().await;
        reprice(&garage, visit, |job| job.labour = "150".into()).await;
        garage.answer(visit, |_| accepted).await;
        assert_eq!((garage.orders().await, garage.stock("DISC").await), (orders, "2 1 2".into()));
        assert_eq!(garage.total(visit).await, Money(total));
    }
}

#[tokio::test]
async fn a_dearer_part_takes_the_place_of_the_one_reserved() {
    let garage = Garage::new().await;
    let visit = garage.agree(&[garage.fitting("1", "FILTER-A").await]).await;
    let original = garage.fitting("1", "FILTER-O").await.parts;
    reprice(&garage, visit, |job| job.parts = original).await;
    let filters = async || [garage.stock("FILTER-A").await, garage.stock("FILTER-O").await];
    assert_eq!(filters().await, ["10 1 0", "10 0 0"]);
    garage.answer(visit, |_| true).await;
    assert_eq!(filters().await, ["10 0 0", "10 1 0"]);
    assert_eq!(garage.total(visit).await, Money(116_50));
}

#[tokio::test]
async fn the_printed_estimate_does_not_count_the_old_price_beside_the_new() {
    let garage = Garage::new().await;
    let visit =
        garage.agree(&[garage.listed("brake_disc").await, garage.listed("brake_pads").await]).await;
    reprice(&garage, visit, |job| job.labour = "150".into()).await;
    let version = garage.visit(visit).await.last_estimate.into();
    let domain::Document::Estimate { quotation, .. } =
        garage.document(visit, domain::DocumentKind::Estimate, version).await
    else {
        panic!()
    };
    assert_eq!((quotation.agreed_before, quotation.totals.total), (Money(186_00), Money(238_00)));
}

#[tokio::test]
async fn a_typed_part_keeps_its_order_at_a_new_price() {
    let garage = Garage::new().await;
    let rail = |price| {
        let mut rail = PartEdit { to_order: true, ..part("Rail", "1", price) };
        let Pick::Typed { number, .. } = &mut rail.pick else { panic!() };
        *number = "R-1".into();
        vec![rail]
    };
    let visit = garage.agree(&[JobEdit { parts: rail("80"), ..job("Sunroof", "100") }]).await;
    let ordered = garage.orders().await;
    reprice(&garage, visit, |job| job.parts = rail("90")).await;
    garage.answer(visit, |_| true).await;
    assert_eq!((ordered.len(), garage.orders().await), (1, ordered));
    assert_eq!(garage.total(visit).await, Money(199_00));
}
