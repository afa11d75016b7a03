//! Numbers as spreadsheets write them: with a decimal point or a decimal comma, and grouped digits.

use anyhow::{Context, Result, ensure};

const GROUP_MARKS: [char; 7] = ['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}'];

/// One file's way of writing numbers.
#[derive(Clone, Copy)]
pub struct Notation {
    decimal_mark: char,
    /// Whether the file settles if `5,000` and `5.000` are five or five thousand.
    certain: bool,
    comma_separated: bool,
}

impl Notation {
    /// The first cell that can be read in only one way decides.
    pub fn of<'a>(mut cells: impl Iterator<Item = &'a str>, delimiter: u8) -> Self {
        let mark = cells.find_map(|cell| match (read(cell, '.'), read(cell, ',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        });
        Self {
            decimal_mark: mark.unwrap_or('.'),
            certain: mark.is_some(),
            comma_separated: delimiter == b',',
        }
    }

    pub fn parse(self, cell: &str) -> Result<f64> {
        ensure!(!cell.is_empty(), "the cell is empty");
        let mark = self.decimal_mark;
        let number =
            read(cell, mark).with_context(|| format!("`{cell}` is not a number such as 0{mark}25"))?;
        let plain_csv = self.comma_separated && !cell.contains(',');
        if let Some(other) = read(cell, ',').filter(|_| !self.certain && !plain_csv) {
            ensure!(
                other == number,
                "`{cell}` may mean {number} or {other}; write it without grouped digits"
            );
        }
        Ok(number)
    }
}

fn read(cell: &str, decimal_mark: char) -> Option<f64> {
    let cell = cell.replace('\u{2212}', "-");
    let plain = match cell.split_once(decimal_mark) {
        Some((whole, fraction)) => format!("{}.{fraction}", ungrouped(whole)?),
        None => ungrouped(&cell)?,
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// `None` unless any marks stand between groups of three digits.
fn ungrouped(whole: &str) -> Option<String> {
    let Some((first, rest)) = whole.trim_start_matches(['+', '-']).split_once(GROUP_MARKS) else {
        return Some(whole.to_owned());
    };
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    (leads && rest.split(GROUP_MARKS).all(is_group)).then(|| whole.replace(GROUP_MARKS, ""))
}
