//! Opening a visit.

use domain::{
    DistanceUnit, Odometer, Problem, Round, Visit, VisitId, forms, phrase, tracking::Voice,
    views::KnownCar,
};
use store::{Json, Tx, new_id};

use super::{File, consent};
use crate::{
    Actor, Result,
    actor::Who,
    error::OnConflict,
    input::{Form, NOTE, optional},
    links, shops, vehicles,
};

pub struct CheckedIn {
    pub visit: VisitId,
    /// For the customer's link. It cannot be read back later.
    pub token: String,
}

pub async fn check_in(tx: &mut Tx, actor: &Actor, typed: &forms::CheckIn) -> Result<CheckedIn> {
    actor.require(&[Who::ADVISOR])?;
    let shop = shops::get(tx, actor).await?;
    let mut form = Form::default();
    let complaint = form.text("complaint", &typed.complaint, NOTE);
    let odometer =
        optional(&typed.odometer).map(|reading| read_odometer(&mut form, reading, typed.unit));
    if !typed.consent {
        form.reject("consent", phrase!("field-consent"));
    }
    let KnownCar { customer, vehicle } =
        vehicles::find_or_add(tx, shop.id, form, &typed.car).await?;

    let visit = Visit {
        id: new_id(),
        shop: shop.id,
        number: shops::next_number(tx, shop.id, "visit").await?,
        customer: customer.id,
        vehicle: vehicle.id,
        advisor: actor.person()?,
        opened_at: tx.now(),
        complaint,
        answers: Vec::new(),
        odometer,
        diagnosis_fee: shop.settings.diagnosis_fee,
        inquiries: Vec::new(),
        urgent: false,
        history: None,
        dispatch: None,
        promise: None,
        rounds: vec![Round::default()],
        jobs: Vec::new(),
        last_job: 0,
        last_estimate: 0,
        invoice: None,
        ending: None,
        human_inputs: 0,
    };
    tx.query("INSERT INTO visits (id, shop, number, vehicle, opened_at, record, search_key) VALUES ($1, $2, $3, $4, $5, $6, $7)")
        .bind(visit.id)
        .bind(visit.shop)
        .bind(visit.number)
        .bind(visit.vehicle)
        .bind(visit.opened_at)
        .bind(Json(&visit)).bind(crate::input::search_key(&visit.complaint))
        .execute()
        .await
        .on_conflict(Problem::Refused(phrase!("refused-already-in", plate = &vehicle.plate)))?;

    let (id, fee) = (visit.id, visit.diagnosis_fee);
    let mut file = File { tx, actor, shop, visit };
    consent::record_for_diagnosis(&mut file, &customer.name).await?;
    let token = links::issue(&mut file).await?;
    file.note(phrase!("did-check-in", fee = fee))?;
    file.tell(Voice::Advisor, phrase!("tell-checked-in", vehicle = vehicle.label(), fee = fee))?;
    file.save().await?;
    Ok(CheckedIn { visit: id, token })
}

pub(super) fn read_odometer(form: &mut Form, typed: &str, unit: DistanceUnit) -> Odometer {
    Odometer { value: form.whole("odometer", typed, 0..=9_999_999), unit }
}
