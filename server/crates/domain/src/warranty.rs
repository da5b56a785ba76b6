//! How long the shop stands behind its work.

use serde::{Deserialize, Serialize};

use crate::{DistanceUnit, Minutes, Odometer, Phrase, Time, phrase};

keywords! {
    #[derive(Default)]
    pub enum WarrantyClass {
        /// 整车修理 or 总成修理.
        Assembly,
        /// 二级维护.
        Maintenance,
        #[default]
        Other,
    }
}

impl WarrantyClass {
    pub fn name(self) -> Phrase {
        phrase!("warranty-class", class = self.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warranties {
    pub assembly: Term,
    pub maintenance: Term,
    pub other: Term,
}

impl Warranties {
    pub fn term(&self, class: WarrantyClass) -> Term {
        match class {
            WarrantyClass::Assembly => self.assembly,
            WarrantyClass::Maintenance => self.maintenance,
            WarrantyClass::Other => self.other,
        }
    }
}

/// Whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub days: u32,
    pub distance: Odometer,
}

impl Term {
    pub const fn new(days: u32, value: u32, unit: DistanceUnit) -> Term {
        Term { days, distance: Odometer { value, unit } }
    }

    /// The end is given in the unit of the car's own odometer.
    pub fn starting(self, at: Time, reading: Option<Odometer>) -> Cover {
        let up_to = reading.map(|Odometer { value, unit }| Odometer {
            value: value.saturating_add(self.distance.to(unit).value),
            unit,
        });
        Cover { until: at + Minutes::days(self.days.into()), up_to }
    }
}

/// Where a term ends, for one car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    pub until: Time,
    /// None if the odometer was not read.
    pub up_to: Option<Odometer>,
}

impl Cover {
    pub fn holds(self, now: Time, reading: Option<Odometer>) -> bool {
        now <= self.until
            && self
                .up_to
                .zip(reading)
                .is_none_or(|(limit, reading)| reading.metres() <= limit.metres())
    }

    pub fn phrase(self) -> Phrase {
        let until = crate::Arg::Date(self.until);
        match self.up_to {
            Some(limit) => phrase!("cover-both", until = until, distance = limit.phrase()),
            None => phrase!("cover-date", until = until),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DistanceUnit::*, Preset};

    #[test]
    fn chinas_minimum_ends_with_whichever_comes_first() {
        let warranty = Preset::China.settings("UTC".into()).warranty;
        let km = |value| Some(Odometer { value, unit: Kilometres });
        let day = |days| Time(0) + Minutes::days(days);
        for (class, days, distance) in [
            (WarrantyClass::Assembly, 100, 20_000),
            (WarrantyClass::Maintenance, 30, 5_000),
            (WarrantyClass::Other, 10, 2_000),
        ] {
            let cover = warranty.term(class).starting(day(0), km(50_000));
            assert!(cover.holds(day(days), km(50_000 + distance)));
            assert!(!cover.holds(day(days + 1), km(50_000)));
            assert!(!cover.holds(day(1), km(50_001 + distance)));
        }
    }

    #[test]
    fn a_car_in_miles_keeps_its_unit_in_a_shop_in_kilometres() {
        let cover = Term::new(10, 2_000, Kilometres)
            .starting(Time(0), Some(Odometer { value: 100, unit: Miles }));
        assert_eq!(cover.up_to, Some(Odometer { value: 1_343, unit: Miles }));
    }
}
