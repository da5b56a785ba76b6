//! Whole minor units, decimal quantities, and rounding half up.

use std::{
    collections::BTreeMap,
    fmt,
    iter::Sum,
    ops::{Add, Sub},
};

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};
use serde::{Deserialize, Serialize};

/// An amount in the minor unit of the shop's currency: cents or fen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Money = Money(0);

    /// From whole units, such as dollars.
    pub fn from_major(amount: Decimal) -> Money {
        Money::rounded(amount * Decimal::ONE_HUNDRED)
    }

    pub fn times(self, quantity: Quantity) -> Money {
        Money::rounded(Decimal::from(self.0) * quantity.0)
    }

    pub fn percent(self, percent: Decimal) -> Money {
        Money::rounded(Decimal::from(self.0) * percent / Decimal::ONE_HUNDRED)
    }

    fn rounded(minor: Decimal) -> Money {
        Money(half_up(minor))
    }
}

/// Forms bound every amount far below where this would saturate.
fn half_up(value: Decimal) -> i64 {
    let whole = value.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero);
    whole.to_i64().unwrap_or(i64::MAX)
}

/// The bare figure, as typed into a form: `1234.50`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Decimal::new(self.0, 2).fmt(f)
    }
}

impl Add for Money {
    type Output = Money;

    fn add(self, other: Money) -> Money {
        Money(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Money;

    fn sub(self, other: Money) -> Money {
        Money(self.0 - other.0)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Money>>(amounts: I) -> Money {
        amounts.fold(Money::ZERO, Add::add)
    }
}

/// Pieces, litres or hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Quantity(Decimal);

impl Quantity {
    pub const ZERO: Quantity = Quantity(Decimal::ZERO);
    pub const ONE: Quantity = Quantity(Decimal::ONE);

    pub fn new(value: Decimal) -> Self {
        Self(value.normalize())
    }

    pub fn get(self) -> Decimal {
        self.0
    }

    /// Stock is counted in thousandths, so that both databases add it up exactly.
    pub fn from_thousandths(thousandths: i64) -> Self {
        Self::new(Decimal::new(thousandths, 3))
    }

    pub fn thousandths(self) -> i64 {
        half_up(self.0 * Decimal::ONE_THOUSAND)
    }

    pub fn hours_from_minutes(minutes: u32) -> Self {
        Self::new((Decimal::from(minutes) / Decimal::from(60)).round_dp(2))
    }

    pub fn hours_to_minutes(self) -> i64 {
        half_up(self.0 * Decimal::from(60))
    }
}

impl Add for Quantity {
    type Output = Quantity;
    fn add(self, other: Quantity) -> Quantity {
        Quantity::new(self.0 + other.0)
    }
}

impl Sub for Quantity {
    type Output = Quantity;
    fn sub(self, other: Quantity) -> Quantity {
        Quantity::new(self.0 - other.0)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What something is billed at, as the shop lists its prices: with or without tax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    pub labour: Money,
    pub parts: Money,
}

impl Charge {
    pub fn amount(self) -> Money {
        self.labour + self.parts
    }
}

impl Sub for Charge {
    type Output = Charge;
    fn sub(self, other: Charge) -> Charge {
        Charge { labour: self.labour - other.labour, parts: self.parts - other.parts }
    }
}

impl Sum for Charge {
    fn sum<I: Iterator<Item = Charge>>(charges: I) -> Charge {
        charges.fold(Charge::default(), |sum, charge| Charge {
            labour: sum.labour + charge.labour,
            parts: sum.parts + charge.parts,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tax {
    /// Whether listed prices already contain the tax.
    pub included: bool,
    pub labour_percent: Decimal,
    pub parts_percent: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub charge: Charge,
    pub net: Money,
    pub tax: Money,
    pub total: Money,
}

impl Tax {
    /// Totals a whole document, rounding once for each rate.
    pub fn totals(self, charge: Charge) -> Totals {
        let mut by_rate = BTreeMap::<Decimal, Money>::new();
        for (rate, amount) in
            [(self.labour_percent, charge.labour), (self.parts_percent, charge.parts)]
        {
            let sum = by_rate.entry(rate).or_default();
            *sum = *sum + amount;
        }
        let tax = by_rate.into_iter().map(|(rate, amount)| self.on(amount, rate)).sum();
        let total = if self.included { charge.amount() } else { charge.amount() + tax };
        Totals { charge, net: total - tax, tax, total }
    }

    /// The totals of `more`, as the difference that it makes to those of `before`. However a charge
    /// is split up this way, the pieces add up to its own totals.
    pub fn step(self, before: Charge, more: Charge) -> Totals {
        let (from, to) = (self.totals(before), self.totals([before, more].into_iter().sum()));
        Totals {
            charge: more,
            net: to.net - from.net,
            tax: to.tax - from.tax,
            total: to.total - from.total,
        }
    }

    fn on(self, amount: Money, rate: Decimal) -> Money {
        if !self.included {
            return amount.percent(rate);
        }
        // By subtraction: multiplying the net back could miss the listed price by a cent.
        let share = Decimal::ONE + rate / Decimal::ONE_HUNDRED;
        amount - Money::rounded(Decimal::from(amount.0) / share)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn tax(included: bool, labour: i64, parts: i64) -> Tax {
        Tax { included, labour_percent: labour.into(), parts_percent: parts.into() }
    }

    #[track_caller]
    fn check(tax: Tax, [labour, parts]: [i64; 2], expected: [i64; 3]) {
        let totals = tax.totals(Charge { labour: Money(labour), parts: Money(parts) });
        assert_eq!([totals.net.0, totals.tax.0, totals.total.0], expected);
    }

    #[test]
    fn included_tax_is_found_by_subtraction() {
        check(tax(true, 13, 13), [100_00, 0], [88_50, 11_50, 100_00]);
        check(tax(true, 10, 10), [25_00, 80_00], [95_45, 9_55, 105_00]);
    }

    #[test]
    fn tax_is_rounded_once_for_each_rate() {
        let clips = Money(50).times(Quantity::new(300.into()));
        check(tax(false, 0, 13), [0, clips.0], [150_00, 19_50, 169_50]);
        check(tax(false, 10, 10), [5, 5], [10, 1, 11]);
    }

    #[test]
    fn a_line_rounds_half_up() {
        assert_eq!(Money(12_95).times(Quantity::from_thousandths(4_700)), Money(60_87));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn listed_prices_reappear_exactly(
            included: bool,
            rates in (0..30i64, 0..30i64),
            labour in 0..100_000_000i64,
            parts in 0..100_000_000i64,
        ) {
            let charge = Charge { labour: Money(labour), parts: Money(parts) };
            let totals = tax(included, rates.0, rates.1).totals(charge);
            prop_assert_eq!(if included { totals.total } else { totals.net }, charge.amount());
            prop_assert!(totals.tax >= Money::ZERO);
        }

        #[test]
        fn crediting_an_invoice_piece_by_piece_takes_back_exactly_its_tax(
            included: bool,
            rates in (0..30i64, 0..30i64),
            pieces in prop::collection::vec((0..100_000i64, 0..100_000i64), 1..8),
        ) {
            let tax = tax(included, rates.0, rates.1);
            let (mut so_far, mut taken) = (Charge::default(), [Money::ZERO; 2]);
            for (labour, parts) in pieces {
                let piece = Charge { labour: Money(labour), parts: Money(parts) };
                let step = tax.step(so_far, piece);
                prop_assert!(step.tax >= Money::ZERO && step.net + step.tax == step.total);
                (so_far, taken) = ([so_far, piece].into_iter().sum(), [taken[0] + step.tax, taken[1] + step.total]);
            }
            prop_assert_eq!(taken, [tax.totals(so_far).tax, tax.totals(so_far).total]);
        }
    }
}
