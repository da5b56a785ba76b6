//! Status messages, and the quiet hours from 21:00 to 08:00.

use domain::{News, VisitId};
use workshop::inbox;

use crate::{
    bench::act,
    garage::{Garage, january, job, read},
};

async fn due(garage: &Garage) -> Vec<(VisitId, News)> {
    let messages = read!(garage, inbox::view, &garage.advisor).messages;
    messages.iter().map(|to_tell| (to_tell.visit, to_tell.message.news)).collect()
}

#[tokio::test]
async fn a_message_due_at_two_waits_for_the_morning_and_is_dropped_if_out_of_date_by_then() {
    let garage = Garage::by_hand().await;
    garage.clock.advance_to(january(6, 2, 0));
    let waiting = garage.quote(&[job("Mount", "100")]).await;
    let answered = garage.quote(&[job("Mount", "100")]).await;
    assert_eq!(due(&garage).await, []);

    garage.clock.advance_to(january(6, 7, 59));
    garage.answer(answered, |_| true).await;
    assert_eq!(due(&garage).await, []);

    garage.wait(1);
    let news = News::EstimateSent { version: garage.visit(waiting).await.last_estimate };
    assert_eq!(due(&garage).await, [(waiting, news)]);
    act!(garage, inbox::told, &garage.advisor, waiting, news).unwrap();
    assert_eq!(due(&garage).await, []);
}

#[tokio::test]
async fn news_that_the_car_is_ready_lasts_until_it_leaves_but_rests_at_night() {
    let garage = Garage::new().await;
    let visit = garage.agree(&[job("Mount", "100")]).await;
    garage.until(visit, |visit| visit.invoice.is_some()).await;
    for (at, expected) in [(january(5, 20, 59), 1), (january(5, 21, 0), 0), (january(6, 8, 0), 1)] {
        garage.clock.advance_to(at);
        assert_eq!(due(&garage).await, vec![(visit, News::Ready); expected]);
    }
    garage.finish(visit).await;
    assert_eq!(due(&garage).await, []);
}
