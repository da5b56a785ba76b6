//! A VIN's check digit.

use crate::Vehicle;

const WEIGHTS: [u32; 17] = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2];
/// A character is worth its place here, modulo ten.
const VALUES: &str = "0123456789.ABCDEFGH..JKLMN.P.R..STUVWXYZ";

impl Vehicle {
    /// Worth a warning and no more: North America and China require the digit, and Europe does not.
    pub fn vin_check_fails(&self) -> bool {
        self.vin.as_deref().is_some_and(|vin| vin.chars().nth(8) != check_digit(vin))
    }
}

fn check_digit(vin: &str) -> Option<char> {
    let worth = |(c, weight): (char, u32)| Some(VALUES.find(c)? as u32 % 10 * weight);
    let sum: u32 = vin.chars().zip(WEIGHTS).map(worth).sum::<Option<u32>>()?;
    Some(char::from_digit(sum % 11, 10).unwrap_or('X'))
}
