//! A shop whose own names match nothing yet.

use domain::{
    Chore, Grade, JobId, Money, Position, VisitId,
    forms::{Car, CarModel, Decision, JobEdit, Part, Pick},
    office::JobForm,
    views::SheetRow,
};
use workshop::{
    price_list,
    stock::desk,
    visit::{approval, editor},
};

use crate::{
    bench::{CREW, act, assert_refused},
    garage::{Garage, part, read, worn_pads},
};

async fn needing_pads(garage: &Garage, model: &str, wheel: Position) -> (VisitId, SheetRow) {
    let mut form = garage.form(&["The brakes squeal"]);
    let Car::New(_, car) = &mut form.car else { panic!() };
    car.model = model.into();
    let visit = garage.submit(&form).await.unwrap();
    garage.diagnose(visit, worn_pads(wheel)).await;
    (visit, read!(garage, editor::sheet, &garage.advisor, visit).rows.remove(0))
}

/// Of the labour, and of the part.
fn prices(SheetRow { job, .. }: &SheetRow) -> (Option<i64>, Option<i64>) {
    (job.labour.map(|labour| labour.0), job.parts[0].chosen.as_ref().map(|offer| offer.price.0))
}

/// It sells rear pads for 150 and 70, under its own names, and has counted nothing.
async fn garage() -> Garage {
    let garage = Garage::empty(|_| {}).await;
    for name in ["RR PADS R&R", "WIPER BLADES", "LOF"] {
        let form = JobForm {
            code: String::new(),
            name: name.into(),
            hours: "1".into(),
            price: "150".into(),
            skill: None,
            equipment: None,
            warranty: Default::default(),
        };
        act!(garage, price_list::add, &garage.manager, &form).unwrap();
    }
    let pads = Part {
        number: "007".into(),
        name: "BRAKE PADS RR".into(),
        grade: Grade::Oem,
        cost: String::new(),
        price: "70".into(),
    };
    act!(garage, desk::add, &garage.parts, &pads, "").unwrap();
    garage
}

async fn take_the_suggestions(garage: &Garage, visit: VisitId, row: &SheetRow, fits: bool) {
    let mut jobs = garage.draft(visit).await;
    (jobs[0].listed, jobs[0].labour) =
        (Some(row.suggestions[0].id), row.suggestions[0].price.to_string());
    (jobs[0].parts[0].pick, jobs[0].parts[0].fits) =
        (Pick::Stock(row.options[0][0].part.unwrap()), fits);
    garage.send(visit, &jobs).await.unwrap();
}

#[tokio::test]
async fn an_unmatched_repair_is_unpriced_until_a_choice_that_is_remembered_by_model_and_axle() {
    let garage = garage().await;
    let (visit, row) = needing_pads(&garage, "CR-V", Position::RearLeft).await;
    assert_eq!(prices(&row), (None, None));
    assert_eq!(Vec::from_iter(row.suggestions.iter().map(|job| &job.name.en)), ["RR PADS R&R"]);
    assert_eq!(
        Vec::from_iter(row.options[0].iter().map(|offer| (offer.number.as_str(), offer.fits))),
        [("007", false)]
    );
    let request = garage.request(visit).await.id;
    assert_refused(
        act!(garage, approval::decide, &garage.advisor, request, &Decision::Approve),
        "refused-unpriced",
    );
    assert_refused(garage.send(visit, &garage.draft(visit).await).await, "refused-unpriced");

    take_the_suggestions(&garage, visit, &row, true).await;
    assert_eq!(garage.total(visit).await, Money(95_00 + 150_00 + 77_00));
    assert_eq!(
        garage.stock("007").await,
        "0 0 0",
        "what is not counted is neither reserved nor ordered"
    );

    for (model, wheel, expected) in [
        ("crv", Position::RearRight, (Some(150_00), Some(70_00))),
        ("Civic", Position::RearLeft, (Some(150_00), None)),
        ("CR-V", Position::FrontLeft, (None, None)),
    ] {
        assert_eq!(
            prices(&needing_pads(&garage, model, wheel).await.1),
            expected,
            "{model} {wheel}"
        );
    }
}

#[tokio::test]
async fn a_part_of_unknown_fit_is_marked_and_not_remembered() {
    let garage = garage().await;
    let (visit, row) = needing_pads(&garage, "CR-V", Position::RearLeft).await;
    take_the_suggestions(&garage, visit, &row, false).await;
    assert!(garage.visit(visit).await.jobs[0].has_unconfirmed_fit());
    assert_eq!(
        prices(&needing_pads(&garage, "CR-V", Position::RearLeft).await.1),
        (Some(150_00), None)
    );
}

#[tokio::test]
async fn a_typed_job_and_part_are_remembered_in_a_shop_with_no_lists() {
    let garage = Garage::empty(|_| {}).await;
    let (visit, row) = needing_pads(&garage, "CR-V", Position::RearLeft).await;
    assert_eq!((row.suggestions.len(), row.options[0].len()), (0, 0));
    let mut jobs = garage.draft(visit).await;
    jobs[0].labour = "130".into();
    (jobs[0].parts[0].pick, jobs[0].parts[0].fits) = (part("Pads", "1", "55").pick, true);
    garage.send(visit, &jobs).await.unwrap();
    assert_eq!(garage.total(visit).await, Money(95_00 + 130_00 + 60_50));
    assert_eq!(
        prices(&needing_pads(&garage, "CR-V", Position::RearRight).await.1),
        (Some(130_00), Some(55_00))
    );
}

#[tokio::test]
async fn a_part_that_had_to_be_ordered_is_ordered_for_the_next_car_too() {
    let garage = Garage::empty(|_| {}).await;
    let (visit, _) = needing_pads(&garage, "CR-V", Position::RearLeft).await;
    let mut jobs = garage.draft(visit).await;
    jobs[0].labour = "130".into();
    let line = &mut jobs[0].parts[0];
    (line.pick, line.fits, line.to_order) = (part("Pads", "1", "55").pick, true, true);
    garage.send(visit, &jobs).await.unwrap();

    let (next, _) = needing_pads(&garage, "CR-V", Position::RearLeft).await;
    garage.approve(next).await;
    garage.answer(next, |_| true).await;
    assert_eq!(garage.orders().await[0].visit.unwrap().id, next);
}

#[tokio::test]
async fn an_oil_change_agreed_under_the_shops_own_name_is_not_quoted_again() {
    let garage = garage().await;
    let requested =
        async || read!(garage, editor::requested_jobs, &garage.advisor, &**CREW, "Oil change");
    let [(listed, repair)] = &requested().await[..] else { panic!() };
    assert_eq!(listed.name.en, "LOF");
    let car = CarModel { make: "Make".into(), model: "Model".into() };
    let row = async || {
        read!(
            garage,
            editor::listed_row,
            &garage.advisor,
            &**CREW,
            &car,
            listed.id,
            repair.as_deref()
        )
    };
    let mut job = JobEdit::of(&row().await.job);
    for line in &mut job.parts {
        (line.pick, line.fits) = (part(&line.name.en, "1", "10").pick, true);
    }

    let visit =
        garage.submit(&garage.adding(garage.form(&["Oil change"]), &[job]).await).await.unwrap();
    assert_eq!(garage.chores(visit).await, [Chore::Repair(JobId(1))]);
    assert_eq!(garage.view(visit).await.requests, []);
    assert!(row().await.job.is_priced());
}
