//! Numbers written as text.

use domain::transfer::DecimalMark;
use rust_decimal::Decimal;
use unicode_normalization::UnicodeNormalization;

/// A number's digits and marks, apart from what is written around them.
#[derive(Debug, PartialEq)]
pub struct Figure {
    negative: bool,
    digits: String,
    /// Such as `$` or `km`, in lower case. The caller knows which make sense.
    pub unit: String,
}

/// None if there are no digits.
pub fn split_figure(text: &str) -> Option<Figure> {
    let plain = |c| match c {
        '。' => '.',
        '−' => '-',
        '’' => '\'',
        c => c,
    };
    let text: String = text.nfkc().map(plain).collect();
    let first = text.find(|c: char| c.is_ascii_digit())?;
    let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
    let start = text[..first].strip_suffix(['.', ',']).map_or(first, str::len);
    let (before, after) = (&text[..start], text[end..].trim_end_matches('.'));
    let unit = format!("{}{after}", before.replacen(['-', '+'], "", 1));
    Some(Figure {
        negative: before.contains('-'),
        digits: text[start..end].to_owned(),
        unit: unit.split_whitespace().collect::<String>().to_lowercase(),
    })
}

impl Figure {
    /// None if it cannot have been written with this mark.
    pub fn read(&self, mark: DecimalMark) -> Option<Decimal> {
        let (mark, grouping) = match mark {
            DecimalMark::Point => ('.', ','),
            DecimalMark::Comma => (',', '.'),
        };
        let (digits, exponent) = self.digits.split_once(['E', 'e']).unzip();
        let digits = digits.unwrap_or(&self.digits);
        let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, "0"));
        let groups: Vec<&str> = whole.split([grouping, ' ', '\'']).collect();
        let (first, others) = groups.split_first()?;
        let in_threes = exponent.is_none()
            && (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && others.iter().all(|group| group.len() == 3);
        let whole = groups.concat();
        let all_digits = whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
        if !all_digits || !(others.is_empty() || in_threes) {
            return None;
        }
        let size: f64 = format!("0{whole}.{fraction}e{}", exponent.unwrap_or("0")).parse().ok()?;
        significant(if self.negative { -size } else { size })
    }
}

/// To the 15 digits that a spreadsheet keeps, so that 95.90000000000001 is 95.9.
pub(crate) fn significant(value: f64) -> Option<Decimal> {
    Decimal::from_scientific(&format!("{value:.14e}")).ok().map(|number| number.normalize())
}
