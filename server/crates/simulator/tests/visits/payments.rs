//! Deposits, payments, refunds and credit notes.

use domain::{
    Money, Payer, PaymentKind, Problem,
    forms::{Credit, Decision},
    phrase,
};
use workshop::{
    account, past,
    requests::Gate,
    visit::{approval, hand_over},
};

use crate::{
    bench::{act, assert_refused},
    garage::{Garage, job, read},
};

fn credit(entries: usize, labour: &str, parts: &str) -> Credit {
    Credit {
        entries,
        payer: Payer::Customer,
        labour: labour.into(),
        parts: parts.into(),
        reason: "Late".into(),
    }
}

fn at_most<T>(cents: i64) -> Result<T, Problem> {
    Err(Problem::Refused(phrase!("refused-at-most", amount = Money(cents))))
}

#[tokio::test]
async fn a_deposit_counts_towards_the_invoice_and_a_form_sent_twice_is_taken_once() {
    let garage = Garage::new().await;
    let visit = garage.agree(&[garage.listed("brake_pads").await]).await;
    let deposit = garage.tender(visit, "50").await;
    let take = async || act!(garage, account::take_payment, &garage.advisor, visit, &deposit);
    let (first, second) = tokio::join!(take(), take());
    assert_refused(if first.is_ok() { second } else { first }, "refused-account-changed");

    garage.finish(visit).await;
    let unsettled = async || read!(garage, past::visits, &garage.advisor, true, 0).items;
    assert_eq!(unsettled().await[0].balance, Money(136_00));
    assert_eq!(garage.pay(visit, "136.01").await, at_most(136_00));
    garage.pay(visit, "136").await.unwrap();
    let payments = garage.view(visit).await.account.payments;
    assert_eq!(
        Vec::from_iter(payments.iter().map(|payment| (payment.kind, payment.amount))),
        [(PaymentKind::Deposit, Money(50_00)), (PaymentKind::Payment, Money(136_00))]
    );
    assert_eq!(unsettled().await, []);
}

#[tokio::test]
async fn a_cancelled_visits_deposit_is_refunded_once_the_manager_approves() {
    let garage = Garage::new().await;
    let visit = garage.agree(&[job("Mount", "100")]).await;
    garage.pay(visit, "60").await.unwrap();
    act!(garage, hand_over::cancel, &garage.advisor, visit, "Sold").unwrap();
    let refund = async |amount| {
        let tender = garage.tender(visit, amount).await;
        act!(garage, account::refund, &garage.advisor, visit, &tender)
    };
    assert_eq!(refund("60.01").await, at_most(60_00));
    let Ok(Gate::Pending(request)) = refund("60").await else { panic!() };
    assert_refused(refund("60").await, "refused-asked-already");
    assert_eq!(
        act!(garage, approval::decide, &garage.advisor, request, &Decision::Approve),
        Err(Problem::Forbidden)
    );
    assert_eq!(garage.balance(visit).await, Money(-60_00));
    garage.approve(visit).await;
    assert_eq!(garage.balance(visit).await, Money::ZERO);
    assert_eq!(refund("0.01").await, at_most(0));
}

#[tokio::test]
async fn credit_notes_take_off_their_tax_and_add_up_towards_the_managers_limit() {
    let garage = Garage::with(|settings| settings.policy.refund = Money(40_00)).await;
    let visit = garage.agree(&[garage.listed("brake_pads").await]).await;
    let give = async |form| act!(garage, account::credit, &garage.advisor, visit, &form);
    assert_refused(give(credit(0, "10", "")).await, "refused-no-invoice");
    let invoice = garage.finish(visit).await.invoice;

    assert_eq!(give(credit(0, "10", "20")).await, Ok(Gate::Done));
    assert_refused(give(credit(0, "10", "20")).await, "refused-account-changed");
    assert_eq!(garage.balance(visit).await, Money(186_00 - 32_00));
    assert_refused(give(credit(1, "", "40.01")).await, "refused-credit-too-much");
    assert!(matches!(give(credit(1, "8.01", "")).await, Ok(Gate::Pending(_))));
    garage.approve(visit).await;

    let view = garage.view(visit).await;
    let notes = view
        .account
        .credits
        .iter()
        .map(|note| (note.number, note.approved_by.as_str(), note.totals.total));
    assert_eq!(Vec::from_iter(notes), [(1, "Ada", Money(32_00)), (2, "Max", Money(8_01))]);
    assert_eq!(view.invoice, invoice);
}

#[tokio::test]
async fn two_requests_cannot_together_give_back_more_than_there_is() {
    let garage = Garage::new().await;
    let visit = garage.agree(&[job("Mount", "100")]).await;
    garage.finish(visit).await;
    let mut approved = Vec::new();
    for labour in ["70", "60"] {
        act!(garage, account::credit, &garage.advisor, visit, &credit(0, labour, "")).unwrap();
    }
    for request in garage.view(visit).await.requests {
        approved.push(act!(
            garage,
            approval::decide,
            &garage.manager,
            request.id,
            &Decision::Approve
        ));
    }
    assert_refused(approved.remove(1), "refused-credit-too-much");
    assert_eq!(garage.balance(visit).await, Money(30_00));
}
