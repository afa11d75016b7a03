//! Numbers that are typed with their units.

use crate::catalog::rounded;

/// A pound-force, N.
pub const POUND: f64 = 4.448_221_615_260_5;
/// m.
pub const INCH: f64 = 0.0254;

/// What an option measures.
pub struct Kind {
    /// Their names, and their sizes in SI units. Messages use the first.
    pub units: &'static [(&'static str, f64)],
    /// Whether a number other than 0 must carry its unit. If not, a bare one is in the first unit.
    pub needs_unit: bool,
    /// In the first unit.
    pub range: [f64; 2],
}

pub const DENSITY: Kind =
    Kind { units: &[("kg/m3", 1.0), ("g/cm3", 1e3)], needs_unit: false, range: [50.0, 5000.0] };

/// A length from `least` to `most`, m.
pub const fn length(least: f64, most: f64) -> Kind {
    Kind { units: &[("m", 1.0), ("cm", 0.01), ("mm", 0.001)], needs_unit: false, range: [least, most] }
}

#[derive(Clone, Debug)]
pub struct Measure {
    /// As typed.
    pub number: f64,
    pub unit: &'static str,
    pub si: f64,
}

impl Kind {
    pub fn parse(&self, text: &str) -> Result<Measure, String> {
        let text = text.trim();
        let with_unit = |&(unit, size): &(&'static str, f64)| {
            let number: f64 = text.strip_suffix(unit)?.trim_end().parse().ok()?;
            Some(Measure { number, unit, si: number * size })
        };
        let (first, first_size) = self.units[0];
        let bare = text.parse::<f64>().ok().filter(|number| !self.needs_unit || *number == 0.0);
        let bare = bare.map(|number| Measure { number, unit: first, si: number * first_size });
        let measure = bare.or_else(|| self.units.iter().find_map(with_unit)).ok_or_else(|| self.form())?;
        let [least, most] = self.range;
        if (least..=most).contains(&rounded(measure.si / first_size)) {
            Ok(measure)
        } else {
            Err(format!("it must be from {least} to {most} {first}").trim_end().to_owned())
        }
    }

    fn form(&self) -> String {
        let names: Vec<_> = self.units.iter().map(|(name, _)| *name).collect();
        match names.split_last() {
            Some((last, others @ [_, ..])) => {
                format!("write a number followed by its unit: {} or {last}", others.join(", "))
            }
            _ => "write a number".to_owned(),
        }
    }
}
