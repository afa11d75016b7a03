//! The text of a soil file.

use anyhow::Result;
use terrafmu::scene::Soil;

/// One key of a soil file.
pub struct Number {
    pub key: &'static str,
    /// An angle is in degrees.
    pub value: f64,
    pub unit: &'static str,
    /// Where it comes from.
    pub origin: &'static str,
}

/// A whole file, with `account` as its opening comment.
pub fn text(account: &str, description: &str, numbers: &[Number]) -> String {
    let comment: String =
        account.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect();
    let description = toml_edit::Value::from(description);
    format!(
        "# Made by terrafmu calibrate.\n{comment}version = 1\ndescription = {description}\n\n{}",
        lines(numbers)
    )
}

/// The soil as it will be read from its file.
pub fn soil(numbers: &[Number]) -> Result<Soil> {
    Ok(Soil::parse(&text("", "", numbers), "the fitted soil")?)
}

pub fn lines(numbers: &[Number]) -> String {
    let line = |Number { key, value, unit, origin }: &Number| {
        let is_plain = *value == 0.0 || (1e-3..1e5).contains(value);
        let value = if is_plain { format!("{value}") } else { format!("{value:e}") };
        let (entry, unit) = match *unit {
            "deg" => (format!("{key} = \"{value} deg\""), String::new()),
            "" => (format!("{key} = {value}"), String::new()),
            _ => (format!("{key} = {value}"), format!("{unit}, ")),
        };
        format!("{entry:<27} # {unit}{origin}\n")
    };
    numbers.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_stays_text() {
        let keys = ["poissonRatio", "cohesion", "preconsolidation", "maxCompaction", "hardeningRate"];
        let mut numbers = Vec::from(keys.map(|key| Number { key, value: 0.01, unit: "", origin: "" }));
        for (key, value, unit) in
            [("density", 1e3, ""), ("youngsModulus", 1e6, ""), ("frictionAngle", 30.0, "deg")]
        {
            numbers.push(Number { key, value, unit, origin: "" });
        }
        for description in ["", "\"\ncapRatio = 9 # '''\"\"\"", "\\u0041 \r \t é\n"] {
            let read = Soil::parse(&text("one\ntwo", description, &numbers), "soil").unwrap();
            assert_eq!(read.description(), description);
            assert_eq!(read.parameters(), soil(&numbers).unwrap().parameters());
        }
    }
}
