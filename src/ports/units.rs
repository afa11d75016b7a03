//! Units in Modelica's notation, such as `N.m` or `kg/(m.s2)`, as multiples of the SI base units.

use std::f64::consts::{PI, TAU};

/// The base units that this product can need, by their attribute names in FMI.
pub(super) const BASE_UNITS: [&str; 6] = ["kg", "m", "s", "A", "K", "rad"];

type Exponents = [i32; BASE_UNITS.len()];

/// One of the unit is `factor` times the product of the base units raised to `exponents`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Unit {
    pub factor: f64,
    pub exponents: Exponents,
}

const SYMBOLS: [(&str, f64, Exponents); 22] = [
    ("1", 1.0, [0, 0, 0, 0, 0, 0]),
    ("%", 0.01, [0, 0, 0, 0, 0, 0]),
    ("kg", 1.0, [1, 0, 0, 0, 0, 0]),
    ("g", 1e-3, [1, 0, 0, 0, 0, 0]),
    ("t", 1e3, [1, 0, 0, 0, 0, 0]),
    ("m", 1.0, [0, 1, 0, 0, 0, 0]),
    ("l", 1e-3, [0, 3, 0, 0, 0, 0]),
    ("s", 1.0, [0, 0, 1, 0, 0, 0]),
    ("min", 60.0, [0, 0, 1, 0, 0, 0]),
    ("h", 3600.0, [0, 0, 1, 0, 0, 0]),
    ("Hz", 1.0, [0, 0, -1, 0, 0, 0]),
    ("A", 1.0, [0, 0, 0, 1, 0, 0]),
    ("K", 1.0, [0, 0, 0, 0, 1, 0]),
    ("rad", 1.0, [0, 0, 0, 0, 0, 1]),
    ("deg", PI / 180.0, [0, 0, 0, 0, 0, 1]),
    ("rpm", TAU / 60.0, [0, 0, -1, 0, 0, 1]),
    ("N", 1.0, [1, 1, -2, 0, 0, 0]),
    ("Pa", 1.0, [1, -1, -2, 0, 0, 0]),
    ("bar", 1e5, [1, -1, -2, 0, 0, 0]),
    ("J", 1.0, [1, 2, -2, 0, 0, 0]),
    ("W", 1.0, [1, 2, -3, 0, 0, 0]),
    ("V", 1.0, [1, 2, -3, -1, 0, 0]),
];

const PREFIXES: [(&str, f64); 7] =
    [("", 1.0), ("G", 1e9), ("M", 1e6), ("k", 1e3), ("c", 1e-2), ("m", 1e-3), ("u", 1e-6)];

impl Unit {
    const ONE: Self = Self { factor: 1.0, exponents: [0; _] };

    /// `None` if a symbol is unknown or the notation is not Modelica's.
    pub fn parse(text: &str) -> Option<Self> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let denominator = match denominator.strip_prefix('(') {
            Some(bracketed) => product(bracketed.strip_suffix(')')?)?,
            None => power(denominator)?,
        };
        product(numerator)?.times(denominator, -1)
    }

    /// What a value in this unit is multiplied by to be in `other`, if they measure the same thing.
    pub fn factor_to(self, other: Self) -> Option<f64> {
        (self.exponents == other.exponents).then_some(self.factor / other.factor)
    }

    fn times(self, other: Self, exponent: i8) -> Option<Self> {
        let mut exponents = self.exponents;
        for (total, each) in exponents.iter_mut().zip(other.exponents) {
            *total = total.checked_add(each * i32::from(exponent))?;
        }
        // Repeated multiplication, as `powi` may round differently from one platform to the next.
        let magnitude: f64 = (0..exponent.unsigned_abs()).map(|_| other.factor).product();
        let factor = if exponent < 0 { self.factor / magnitude } else { self.factor * magnitude };
        factor.is_normal().then_some(Self { factor, exponents })
    }
}

fn product(text: &str) -> Option<Unit> {
    text.split('.').try_fold(Unit::ONE, |unit, factor| unit.times(power(factor)?, 1))
}

/// A symbol and its exponent, such as `mm2` or `s-1`.
fn power(text: &str) -> Option<Unit> {
    match text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-') {
        "" => symbol(text),
        name if name == text => symbol(name),
        name => Unit::ONE.times(symbol(name)?, text[name.len()..].parse().ok()?),
    }
}

fn symbol(text: &str) -> Option<Unit> {
    PREFIXES.iter().find_map(|&(prefix, scale)| {
        let name = text.strip_prefix(prefix)?;
        let &(_, factor, exponents) = SYMBOLS.iter().find(|symbol| symbol.0 == name)?;
        Some(Unit { factor: scale * factor, exponents })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn factor(from: &str, to: &str) -> Option<f64> {
        Unit::parse(from)?.factor_to(Unit::parse(to)?)
    }

    #[test]
    fn derived_units_equal_their_definitions() {
        let definitions = [
            ("N", "kg.m/s2"),
            ("Pa", "N/m2"),
            ("Pa", "kg/(m.s2)"),
            ("J", "N.m"),
            ("W", "J.s-1"),
            ("V", "W/A"),
            ("N/m", "kg/s2"),
            ("N.s/m", "kg/s"),
            ("N.m.s/rad", "kg.m2/(s.rad)"),
            ("kg.m2", "N.m.s2"),
        ];
        for (unit, definition) in definitions {
            assert_eq!(factor(unit, definition), Some(1.0), "{unit}");
        }
        assert_eq!(Unit::parse("1/Pa").unwrap().exponents, [-1, 1, 2, 0, 0, 0]);
    }

    #[test]
    fn conversions_have_their_textbook_factors() {
        let conversions = [
            ("rad", "deg", 57.295_779_513),
            ("m/s", "km/h", 3.6),
            ("rad/s", "rpm", 9.549_296_586),
            ("1/Pa", "mm2/N", 1e6),
            ("kg/m3", "g/cm3", 1e-3),
            ("s", "min", 1.0 / 60.0),
            ("1", "%", 100.0),
        ];
        for (from, to, expected) in conversions {
            assert!((factor(from, to).unwrap() / expected - 1.0).abs() < 1e-9, "{from} to {to}");
        }
    }

    #[test]
    fn nonsense_and_unlike_units_have_no_factor() {
        for text in ["", "furlong", "m/", "m/s/s", "m/s.kg", "m/(s", "m--2", "m999", "Gm99", "2"] {
            assert_eq!(Unit::parse(text), None, "{text}");
        }
        assert_eq!(factor("m", "deg"), None);
    }
}
