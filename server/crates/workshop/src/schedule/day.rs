//! One day of the schedule, for the dispatcher.

use domain::{
    Minutes,
    schedule::{Day, PlannedCar},
};
use store::Conn;

use super::Floor;
use crate::{Actor, Result, actor::Who, shops, visit};

/// `offset` is in days from today.
pub async fn view(conn: &mut Conn, actor: &Actor, offset: i32) -> Result<Day> {
    actor.require(&[Who::AnyStaff])?;
    let (shop, offset) = (shops::get(conn, actor).await?, offset.clamp(-366, 366));
    let floor = Floor::load(conn, &shop, None).await?;
    let (opens, closes, is_open) = floor.calendar.day(floor.now, offset);
    let mut stints = visit::clock::begun_between(
        conn,
        &floor.calendar,
        shop.id,
        opens + Minutes::days(-1),
        closes,
    )
    .await?;
    stints.retain(|stint| stint.until > opens);

    let mut bookings = floor.diary(|car| floor.demand(car)).bookings;
    let planned = floor.cars.iter().filter(|car| !car.stages.is_empty()).map(|car| PlannedCar {
        id: car.id,
        number: car.number,
        label: car.label.clone(),
        dispatch: car.dispatch.clone(),
        promise: car.promise.map(|promise| promise.current),
        ready: car.dispatch.as_ref().map(|_| floor.ready_in(&bookings, car.id)),
    });
    let mut cars: Vec<PlannedCar> = planned.collect();
    for id in stints.iter().map(|stint| stint.visit) {
        if cars.iter().all(|car| car.id != id) {
            let visit = visit::get(conn, actor, id).await?;
            let car = visit::vehicle(conn, &visit).await?;
            let label = format!("{} {}", car.plate, car.model);
            cars.push(PlannedCar {
                id,
                number: visit.number,
                label,
                dispatch: visit.dispatch,
                promise: None,
                ready: None,
            });
        }
    }
    bookings.retain(|booking| is_open && booking.from < closes && booking.until > opens);

    // Someone who has left, or a manager who has lent a hand, may still have a car.
    let mut technicians: Vec<_> = floor.technicians.iter().map(domain::Member::person).collect();
    let assigned = cars.iter().filter_map(|car| Some(&car.dispatch.as_ref()?.technician));
    for person in assigned.chain(stints.iter().map(|stint| &stint.by)) {
        if technicians.iter().all(|other| other.id != person.id) {
            technicians.push(person.clone());
        }
    }
    let Floor { now, bays, absences, .. } = floor;
    Ok(Day {
        offset,
        opens,
        closes,
        is_open,
        now,
        technicians,
        bays,
        bookings,
        stints,
        absences,
        cars,
    })
}
