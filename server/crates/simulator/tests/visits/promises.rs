//! Promises that people make, and that the schedule cannot keep. The day starts at 08:00.

use domain::{
    Action, Ask, Chore, JobId, Minutes, Time, VisitId,
    forms::{OrderChange, Particulars},
};
use workshop::{
    stock::orders,
    visit::{extra_work, reception, return_visit},
};

use crate::{
    bench::act,
    garage::{Garage, job, work},
};

async fn promise(garage: &Garage, visit: VisitId, at: &str) -> Time {
    let form = Particulars { promise: Some(at.into()), ..Default::default() };
    act!(garage, reception::correct, &garage.advisor, visit, &form).unwrap();
    promised(garage, visit).await
}

async fn promised(garage: &Garage, visit: VisitId) -> Time {
    garage.visit(visit).await.promise.unwrap().current
}

#[tokio::test]
async fn a_time_that_a_person_chose_to_keep_outlasts_a_new_plan() {
    let garage = Garage::with(|settings| settings.policy.later_promise = None).await;
    let visit = garage.agree(&[job("Mount", "70")]).await;
    let tight = promise(&garage, visit, "2026-01-05T08:30").await;
    act!(garage, extra_work::raise, &garage.technician, visit, &work("Bush")).unwrap();
    assert_eq!(promised(&garage, visit).await, tight);
}

#[tokio::test]
async fn a_back_order_moves_a_return_visits_promise_but_never_into_the_past() {
    let garage = Garage::by_hand().await;
    let first = garage.agree(&[garage.fitting("2", "DISC").await]).await;
    let later =
        act!(garage, return_visit::defer, &garage.advisor, first, &[JobId(1)]).unwrap().visit;
    assert_eq!(garage.chores(later).await, [Chore::AwaitParts]);
    let (monday, tuesday) = (garage.clock.now(), promise(&garage, later, "2026-01-06T16:00").await);
    let asked = async || match garage.request(later).await.ask {
        Ask::Approval(Action::MovePromise { to, .. }) => to,
        other => panic!("{other:?}"),
    };

    let (order, change) =
        (garage.orders().await[0].id, OrderChange::Arrives("2026-01-08T08:00".into()));
    act!(garage, orders::change, &garage.parts, order, &change).unwrap();
    // An hour's work, and three quarters of slack.
    assert_eq!(asked().await, monday + Minutes::days(3) + Minutes(105));

    garage.wait(Minutes::days(4).0);
    garage.approve(later).await;
    assert_eq!(
        (promised(&garage, later).await, asked().await),
        (tuesday, monday + Minutes::days(4) + Minutes(105))
    );
}
