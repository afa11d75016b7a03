//! Finds the table in a CSV file: its delimiter, its header below any title, and its rows.

use anyhow::{Context, Result, bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};

const DELIMITERS: [u8; 4] = *b",;\t|";
const MAX_TITLE_ROWS: usize = 100;
const MAX_COLUMNS: usize = 4096;
const MAX_ROWS: usize = 2_000_000;

pub struct Sheet {
    pub delimiter: u8,
    pub header: Row,
    /// A row of words between the header and the numbers.
    pub units: Option<Row>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: u64,
    cells: StringRecord,
}

impl Row {
    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A spreadsheet's failed cell, such as `#N/A`, `#DIV/0!` or `####`, begins no comment.
    fn is_comment(&self) -> bool {
        let mut cells = self.filled().map(|(_, cell)| cell);
        let Some(rest) = cells.next().and_then(|first| first.strip_prefix('#')) else { return false };
        let is_failed_cell = rest.starts_with(|first: char| first.is_uppercase() || first == '#')
            && !rest.contains(|letter: char| letter.is_lowercase() || letter == ' ');
        !(is_failed_cell && cells.next().is_some())
    }

    /// The only units that look like numbers are `1` and such as `1/s`.
    fn could_be_units(&self) -> bool {
        let is_unit = |cell: &str| !is_numeric(cell) || cell == "1" || cell.starts_with("1/");
        self.filled().all(|(_, cell)| is_unit(cell)) && self.filled().any(|(_, cell)| !is_value(cell))
    }
}

impl Sheet {
    /// The header is the row near the top that has the most known headings, under the best delimiter.
    pub fn parse(text: &str, is_known: impl Fn(&str) -> bool) -> Result<Self> {
        let could_head = |row: &Row| (2..=MAX_COLUMNS).contains(&row.filled().count());
        let known = |row: &Row| row.filled().filter(|(_, cell)| !is_numeric(cell) && is_known(cell)).count();
        let (delimiter, position, header) = DELIMITERS
            .into_iter()
            .flat_map(|delimiter| {
                let top = rows(text, delimiter).take(MAX_TITLE_ROWS).enumerate();
                top.map(move |(position, row)| (delimiter, position, row))
            })
            .filter(|(_, _, row)| could_head(row) && known(row) > 0)
            .min_by_key(|(_, _, row)| std::cmp::Reverse(known(row)))
            .context(
                "found no header that names `time` and an input, separated by commas, semicolons or tabs; \
                 a line that begins with # is a comment",
            )?;

        let mut below = rows(text, delimiter).skip(position + 1).peekable();
        let units = below.next_if(Row::could_be_units);
        let rows: Vec<_> = below.take(MAX_ROWS + 1).collect();
        ensure!(rows.len() <= MAX_ROWS, "it has more than the limit of {MAX_ROWS} rows");
        ensure!(!rows.is_empty(), "there are no rows of numbers below the header on line {}", header.line);
        // Columns before the first heading hold row numbers, as pandas and R write them.
        let first = header.filled().next().map_or(0, |(column, _)| column);
        let lacks_heading = |&(column, _): &(usize, &str)| column > first && header.cell(column).is_empty();
        for row in &rows {
            if let Some((column, cell)) = row.filled().find(lacks_heading) {
                bail!(
                    "line {}: `{cell}` is in column {}, which has no heading; \
                     with decimal commas, separate the columns by semicolons",
                    row.line,
                    column + 1
                );
            }
        }
        Ok(Self { delimiter, header, units, rows })
    }

    /// Whether a column is empty or mostly words, as one of remarks is.
    pub fn holds_remarks(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        cells.map(|cell| if is_value(cell) { -1 } else { 1 }).sum::<i64>() > 0
            || self.rows.iter().all(|row| row.cell(column).is_empty())
    }
}

fn is_value(cell: &str) -> bool {
    is_numeric(cell) || ["true", "false"].iter().any(|boolean| cell.eq_ignore_ascii_case(boolean))
}

fn is_numeric(cell: &str) -> bool {
    cell.trim_start_matches(['+', '-', '\u{2212}', '.', ','])
        .starts_with(|first: char| first.is_ascii_digit())
}

/// The rows that are neither empty nor comments.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // The reader's own count takes a record to start at the blank lines before it.
    let (mut counted, mut line) = (0, 1);
    let records = builder.from_reader(text.as_bytes()).into_records();
    let rows = records.map(|record| record.expect("rows of any length can be read from a string")).map(
        move |cells| {
            let from = cells.position().map_or(counted, |position| position.byte() as usize);
            let start = text.len() - text[from..].trim_start_matches(['\r', '\n']).len();
            let passed = &text[counted..start];
            line += passed.matches('\n').count().max(passed.matches('\r').count()) as u64;
            counted = start;
            Row { line, cells }
        },
    );
    rows.filter(|row| row.filled().next().is_some() && !row.is_comment())
}
