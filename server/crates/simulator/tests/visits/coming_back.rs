//! Return visits for work that had to wait, and comebacks under warranty.

use domain::{
    Chore, DistanceUnit, JobId, Minutes, Money, Payer, Position, Problem, VisitId, phrase,
    tracking::Status,
};
use workshop::{
    links, price_list, tracking,
    visit::{check_in, return_visit},
};

use crate::{
    bench::{act, assert_refused},
    garage::{Garage, job, read, worn_pads},
};

#[tokio::test]
async fn a_return_visit_takes_over_the_consent_price_order_and_deposit() {
    for garage in [Garage::new().await, Garage::by_hand().await] {
        let (advisor, mut discs) = (&garage.advisor, garage.listed("brake_disc").await);
        discs.parts[0].quantity = "2".into();
        let first = garage.agree(&[job("Mount", "70"), discs]).await;
        garage.pay(first, "300").await.unwrap();
        let opened = act!(garage, return_visit::defer, advisor, first, &[JobId(2)]).unwrap();
        let (later, customer) = (opened.visit, read!(garage, links::open, &opened.token));
        let arrive = async || {
            act!(garage, return_visit::arrive, advisor, later, "30,200", DistanceUnit::Miles)
        };
        assert_refused(arrive().await, "refused-already-in");

        // The discs come to 100 + 160 + 16, and the other 24 of the deposit stays.
        let left = garage.finish(first).await;
        assert_eq!(left.invoice.unwrap().totals.total, Money(70_00));
        assert_eq!(garage.balance(first).await, Money(46_00));
        let shown = read!(garage, tracking::view, &customer);
        assert_eq!((shown.status, shown.paid), (Status::Away, Money(276_00)));

        let listed = read!(garage, price_list::list, advisor, "disc", 0).items.remove(0).job;
        act!(garage, price_list::remove, &garage.manager, &listed).unwrap();
        garage.set(domain::office::Setting::PartsTax, "20").await;
        let order = garage.orders().await.remove(0);
        assert_eq!(order.visit.unwrap().id, later);
        garage.receive(&order, "2").await.unwrap();
        assert!(garage.chores(later).await.contains(&Chore::BringBack));
        assert_refused(garage.complete(later, 2).await, "refused-car-away");
        assert_eq!(
            read!(garage, check_in::briefing, advisor, left.vehicle.id).expected[0].id,
            later
        );

        arrive().await.unwrap();
        let invoice = garage.finish(later).await.invoice.unwrap();
        assert_eq!((invoice.totals.total, invoice.consents), (Money(276_00), left.consents));
        assert_eq!(garage.balance(later).await, Money::ZERO);
    }
}

async fn with_new_front_pads(garage: &Garage) -> VisitId {
    let visit = garage.check_in("The brakes squeal").await;
    garage.diagnose(visit, worn_pads(Position::FrontLeft)).await;
    assert_eq!(garage.total(visit).await, Money(281_00));
    visit
}

#[tokio::test]
async fn the_same_fault_is_free_until_the_warranty_ends_by_date_or_distance() {
    // The warranty is for 365 days or 12,000 miles, from 30,000.
    for (agents, days, odometer, is_covered) in [
        (true, 365, "42000", true),
        (false, 20, "31000", true),
        (true, 366, "31000", false),
        (false, 20, "42001", false),
    ] {
        let garage = Garage::with(|settings| settings.agents = agents).await;
        let first = with_new_front_pads(&garage).await;
        garage.wait(Minutes::days(days).0);
        let mut form = garage.form_again(first, &["The brakes squeal"]).await;
        form.odometer = odometer.into();
        if !is_covered {
            let mut declared = form.clone();
            declared.extras.comeback_of = Some(first);
            let refusal = Problem::field("comeback", phrase!("field-out-of-warranty"));
            assert_eq!(garage.submit(&declared).await, Err(refusal));
        }

        let second = garage.submit(&form).await.unwrap();
        garage.diagnose(second, worn_pads(Position::FrontRight)).await;
        let view = garage.finish(second).await;
        assert_eq!(view.visit.comeback_of.map(|it| it.id), is_covered.then_some(first));
        assert_eq!(view.invoice.unwrap().totals.total, Money(if is_covered { 0 } else { 281_00 }));
    }
}

#[tokio::test]
async fn a_declared_comeback_is_free_unless_another_cause_is_shown() {
    use domain::forms::OwnDiagnosis;
    for (found, total) in [
        (worn_pads(Position::FrontLeft), 0),
        (OwnDiagnosis::NoFaultFound, 0),
        (OwnDiagnosis::Other(crate::garage::work("Refit the pads")), 0),
        (worn_pads(Position::RearLeft), 281_00),
    ] {
        let garage = Garage::new().await;
        let first = with_new_front_pads(&garage).await;
        let mut form = garage.form_again(first, &["The brakes squeal"]).await;
        form.extras.comeback_of = Some(first);
        let second = garage.submit(&form).await.unwrap();
        garage.diagnose(second, found).await;
        assert_eq!(garage.total(second).await, Money(total));
    }
}

#[tokio::test]
async fn an_oil_change_asked_for_again_is_paid_for_and_uncovered_work_cannot_be_called_a_comeback()
{
    let garage = Garage::new().await;
    let first = garage.check_in("Oil change please").await;
    garage.finish(first).await;
    let second =
        garage.submit(&garage.form_again(first, &["Oil change please"]).await).await.unwrap();
    let free = domain::forms::JobEdit { payer: Payer::Comeback, ..job("Mount", "100") };
    assert_refused(garage.send(second, &[free]).await, "refused-not-covered");
    assert_eq!(garage.total(second).await, Money(123_46));
}

#[tokio::test]
async fn giving_away_other_work_on_a_comeback_needs_the_manager() {
    let garage = Garage::by_hand().await;
    let first = with_new_front_pads(&garage).await;
    let mut form = garage.form_again(first, &["The brakes squeal"]).await;
    form.extras.comeback_of = Some(first);
    let second = garage.submit(&form).await.unwrap();
    let tyres = domain::forms::JobEdit { payer: Payer::Comeback, ..job("Four tyres", "400") };
    assert_eq!(garage.send(second, &[tyres]).await, Ok(domain::views::Saved::WithManager));
}
