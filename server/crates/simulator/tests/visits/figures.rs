//! The manager's figures, from visits small enough to add up by hand.

use domain::{
    JobId, Money, Payer,
    forms::{Credit, JobEdit, OwnDiagnosis},
};
use workshop::{account, costs, visit::clock};

use crate::{
    bench::act,
    garage::{Garage, january, job, read, work},
};

#[tokio::test]
async fn each_kpi_follows_its_formula() {
    let garage = Garage::by_hand().await;
    let spend = async |visit, minutes| {
        act!(garage, clock::on, &garage.technician, visit, Some(JobId(1))).unwrap();
        garage.wait(minutes);
        garage.finish(visit).await;
    };

    // Labour 120 for an hour, done in 45 minutes and on time. Pads 60, which cost 30.
    let mut form = garage.adding(garage.form(&[]), &[garage.listed("brake_pads").await]).await;
    form.extras.promise = "2026-01-05T12:00".into();
    let pads = garage.submit(&form).await.unwrap();
    spend(pads, 45).await;

    // The fee of 95, and labour 200 for two hours, done in 150 minutes and late. 100 is declined.
    let mut form = garage.form(&["A noise"]);
    form.extras.promise = "2026-01-05T11:00".into();
    let mount = garage.submit(&form).await.unwrap();
    garage.diagnose(mount, OwnDiagnosis::Other(work("Mount"))).await;
    let jobs = [JobEdit { hours: "2".into(), ..job("Mount", "200") }, job("Wipers", "100")];
    garage.send(mount, &jobs).await.unwrap();
    garage.answer(mount, |job| job.id == JobId(1)).await;
    spend(mount, 150).await;

    // The first car comes back, is promised nothing, and is billed nothing.
    garage.clock.advance_to(january(8, 9, 0));
    let mut form = garage.form_again(pads, &["The brakes squeal"]).await;
    form.extras.comeback_of = Some(pads);
    let comeback = garage.submit(&form).await.unwrap();
    garage.diagnose(comeback, OwnDiagnosis::NoFaultFound).await;
    garage.finish(comeback).await;

    // Work that is not invoiced counts for nothing.
    garage.agree(&[job("Unfinished", "999")]).await;

    let report = read!(garage, costs::report, &garage.manager, 7, 0);
    assert_eq!(report.kpis.average_repair_order(), Some(Money(158_33)), "475 / 3");
    assert_eq!(report.trade.margin(), Money(315_00), "475 - 30 - 3.25 h at 40");
    assert_eq!(report.kpis.effective_labour_rate(), Some(Money(106_67)), "320 / 3 h");
    assert_eq!(report.kpis.efficiency(), Some(92), "180 / 195 minutes");
    assert_eq!(report.kpis.approval_rate(), Some(79), "380 / 480");
    assert_eq!(report.kpis.on_time_rate(), Some(50));
    assert_eq!(report.kpis.comeback_rate(), Some(33));
}

#[tokio::test]
async fn a_comeback_counts_for_thirty_days() {
    let garage = Garage::by_hand().await;
    let mut firsts = Vec::new();
    for _ in 0..2 {
        firsts.push(garage.finish(garage.agree(&[job("Mount", "100")]).await).await.visit.id);
    }
    for (first, days) in firsts.into_iter().zip([30, 31]) {
        garage.clock.advance_to(january(5 + days, 8, 0));
        let mut form = garage.form_again(first, &["It knocks again"]).await;
        form.extras.comeback_of = Some(first);
        garage.submit(&form).await.unwrap();
    }
    assert_eq!(read!(garage, costs::report, &garage.manager, 60, 0).kpis.comeback_rate(), Some(50));
}

#[tokio::test]
async fn sales_are_before_tax_and_after_credit_notes() {
    let garage =
        Garage::with(|settings| *settings = domain::Preset::China.settings("UTC".into())).await;
    let visit = garage.agree(&[job("Mount", "339")]).await;
    garage.finish(visit).await;
    let credit = Credit {
        entries: 0,
        payer: Payer::Customer,
        labour: "113".into(),
        parts: String::new(),
        reason: "Late".into(),
    };
    act!(garage, account::credit, &garage.manager, visit, &credit).unwrap();

    let report = read!(garage, costs::report, &garage.manager, 1, 0);
    let sales = [report.trade.sales, report.kpis.sales, report.visits.items[0].trade.sales];
    assert_eq!(sales, [Money(200_00); 3]);
}

#[tokio::test]
async fn an_invoice_at_eight_in_the_evening_in_chicago_belongs_to_that_day() {
    let garage = Garage::with(|settings| settings.time_zone = "America/Chicago".into()).await;
    garage.clock.advance_to(january(6, 2, 0));
    garage.finish(garage.agree(&[job("Mount", "100")]).await).await;

    garage.clock.advance_to(january(6, 15, 0));
    let days = read!(garage, costs::report, &garage.manager, 2, 0).days;
    let sales = Vec::from_iter(days.iter().map(|(start, trade)| (*start, trade.sales)));
    assert_eq!(sales, [(january(5, 6, 0), Money(100_00)), (january(6, 6, 0), Money::ZERO)]);
    assert_eq!(read!(garage, costs::report, &garage.manager, 1, 0).kpis.invoices, 0);
}
