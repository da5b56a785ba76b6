//! A car is known by its plate.

use std::collections::HashMap;

use domain::{Powertrain, Shop, Vehicle, phrase, transfer::Field};
use store::{Conn, new_id};

use super::{
    customers::Customers,
    plan::{Outcome, Write},
    record::{Record, mistake},
};
use crate::{Result, input::search_key};

pub(super) struct Vehicles {
    by_plate: HashMap<String, Vehicle>,
    plates_by_vin: HashMap<String, String>,
}

impl Vehicles {
    pub(super) async fn load(conn: &mut Conn, shop: &Shop) -> Result<Vehicles> {
        let query = conn.query("SELECT * FROM vehicles WHERE shop = $1 ORDER BY id");
        let all: Vec<Vehicle> = query.bind(shop.id).all().await?;
        let vins = all.iter().filter_map(|car| Some((car.vin.clone()?, car.plate.clone())));
        Ok(Vehicles {
            plates_by_vin: vins.collect(),
            by_plate: all.into_iter().map(|car| (search_key(&car.plate), car)).collect(),
        })
    }

    /// The car that a line of history is about. It may have had another plate then.
    pub(super) fn find(&self, record: &Record) -> Result<&Vehicle> {
        let (plate, vin) = (record.get::<String>(Field::Plate), record.get::<String>(Field::Vin));
        let with_plate = |plate: &String| self.by_plate.get(&search_key(plate));
        let by_plate = plate.as_ref().and_then(with_plate);
        let by_vin = vin.as_ref().and_then(|vin| with_plate(self.plates_by_vin.get(vin)?));
        let agrees = |car: &&Vehicle| vin.is_none() || car.vin.is_none() || car.vin == vin;
        by_plate.filter(agrees).or(by_vin).ok_or_else(|| match (plate, &vin) {
            (Some(plate), None) => {
                mistake(Field::Plate, phrase!("import-unknown-car", car = plate))
            }
            (_, Some(vin)) => mistake(Field::Vin, phrase!("import-unknown-car", car = vin)),
            (None, None) => mistake(Field::Plate, phrase!("field-required")),
        })
    }

    pub(super) fn compare(&mut self, owners: &mut Customers, record: &Record) -> Result<Outcome> {
        let plate: String = record.need(Field::Plate)?;
        let (key, vin) = (search_key(&plate), record.get::<String>(Field::Vin));
        let kept = self.by_plate.get(&key);
        if let Some(vin) = &vin
            && kept.is_none_or(|kept| kept.vin.as_ref() != Some(vin))
        {
            let holder = self.plates_by_vin.entry(vin.clone()).or_insert_with(|| plate.clone());
            if search_key(holder) != key {
                return Err(mistake(Field::Vin, phrase!("import-vin-taken", plate = &*holder)));
            }
        }
        let make = record.or_kept(Field::Make, kept.map(|kept| kept.make.clone()))?;
        let model = record.or_kept(Field::Model, kept.map(|kept| kept.model.clone()))?;
        let year: u32 =
            record.or_kept(Field::Year, kept.and_then(|kept| kept.year.try_into().ok()))?;
        let (customer, new_owner) = owners.owner(record, kept.map(|kept| kept.customer))?;
        let powertrain = record.get(Field::Powertrain).or(kept.map(|kept| kept.powertrain));
        let vehicle = Vehicle {
            id: kept.map_or_else(new_id, |kept| kept.id),
            customer,
            plate: kept.map_or(plate, |kept| kept.plate.clone()),
            vin: vin.or_else(|| kept?.vin.clone()),
            make,
            model,
            year: year.into(),
            powertrain: powertrain.unwrap_or(Powertrain::Petrol),
        };
        Ok(Outcome {
            identity: Some((Field::Plate, key)),
            is_new: kept.is_none(),
            write: (kept != Some(&vehicle)).then_some(Write::Vehicle { new_owner, vehicle }),
        })
    }
}
