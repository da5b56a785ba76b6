//! A line of history is known by its car, its day and its work.
//!
//! The same work can be done twice in a day, so each line on file answers for one row only.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use domain::{Odometer, PastRepair, Position, Shop, Time, VehicleId, phrase, transfer::Field};
use jiff::{
    civil::{self, Date},
    tz::TimeZone,
};
use sheets::Moment;
use sqlx::types::Uuid;
use store::{Conn, Json};

use super::{
    conventions::date_phrase,
    plan::{Outcome, Write},
    record::{Record, mistake},
    vehicles::Vehicles,
};
use crate::{Result, input::search_key};

/// A day with no time is entered at noon, which stays that day if the shop's zone is corrected.
const NOON: civil::Time = civil::time(12, 0, 0, 0);

#[derive(PartialEq, Eq, Hash)]
struct Key {
    day: Date,
    work: String,
    position: Option<Position>,
    declined: bool,
}

/// A car's lines that no row has matched yet, oldest entry first.
type Unmatched = HashMap<Key, VecDeque<(Uuid, PastRepair)>>;

pub(super) struct History {
    zone: TimeZone,
    cars: HashMap<VehicleId, Unmatched>,
}

impl History {
    pub(super) fn new(shop: &Shop) -> History {
        History { zone: crate::transfer::zone(shop), cars: HashMap::new() }
    }

    pub(super) async fn compare(
        &mut self,
        conn: &mut Conn,
        vehicles: &Vehicles,
        record: &Record,
    ) -> Result<Outcome> {
        let car = vehicles.find(record)?.id;
        let reading = record.get(Field::Odometer).zip(record.get(Field::Unit));
        let entry = PastRepair {
            repair: None,
            name: record.name(Field::Work, None)?,
            position: record.get(Field::Position),
            grade: record.get(Field::Grade),
            at: self.instant(record.need(Field::Date)?, conn.now())?,
            odometer: reading.map(|(value, unit)| Odometer { value, unit }),
            declined: record.get(Field::Declined).unwrap_or(false),
            visit: None,
            warranty: None,
        };
        let unmatched = match self.cars.entry(car) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(load(conn, car, &self.zone).await?),
        };
        let kept = unmatched.get_mut(&key(&entry, &self.zone)).and_then(VecDeque::pop_front);
        let Some((id, kept)) = kept else {
            let write = Some(Write::NewHistory(car, entry));
            return Ok(Outcome { identity: None, is_new: true, write });
        };
        let corrected = PastRepair {
            grade: entry.grade.or(kept.grade),
            odometer: entry.odometer.or(kept.odometer),
            ..kept.clone()
        };
        // What a visit recorded, and its warranty with it, is not a spreadsheet's to change.
        let differs = kept.visit.is_none() && corrected != kept;
        let write = differs.then_some(Write::CorrectedHistory(id, corrected));
        Ok(Outcome { identity: None, is_new: false, write })
    }

    fn instant(&self, moment: Moment, now: Time) -> Result<Time> {
        let today = self.zone.to_datetime(now.into()).date();
        let at = self.zone.to_timestamp(moment.date.to_datetime(moment.time.unwrap_or(NOON)));
        match at {
            Ok(at) if moment.date.year() >= 1900 && moment.date <= today => Ok(at.into()),
            _ => {
                Err(mistake(Field::Date, phrase!("import-date-range", date = date_phrase(moment))))
            }
        }
    }
}

async fn load(conn: &mut Conn, car: VehicleId, zone: &TimeZone) -> Result<Unmatched> {
    let query = conn.query("SELECT id, entry FROM service_history WHERE vehicle = $1 ORDER BY id");
    let mut lines = Unmatched::new();
    for (id, Json(entry)) in query.bind(car).all().await? {
        lines.entry(key(&entry, zone)).or_default().push_back((id, entry));
    }
    Ok(lines)
}

fn key(entry: &PastRepair, zone: &TimeZone) -> Key {
    Key {
        day: zone.to_datetime(entry.at.into()).date(),
        work: search_key(&entry.name.en),
        position: entry.position,
        declined: entry.declined,
    }
}
