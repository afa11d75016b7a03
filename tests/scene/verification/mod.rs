//! The figures of `docs/verification.md`. With `TERRAFMU_REGENERATE` set, the long studies run too, and each test
//! writes its table into the page.

mod bodies;
mod elastic;
mod plastic;

use std::sync::Mutex;

use crate::run::Run;

const CUBE: &str = include_str!("cube.toml");
/// The cube's other sides, for an even compression.
const WALLS: &str = r#"
back.hold = "sliding"
right.hold = "sliding"
front = { hold = "sliding", displacement = "strain" }
left = { hold = "sliding", displacement = "strain" }
"#;

fn is_regenerating() -> bool {
    std::env::var_os("TERRAFMU_REGENERATE").is_some()
}

/// In per cent.
fn error(measured: f64, exact: f64) -> f64 {
    100.0 * (measured / exact - 1.0)
}

/// Takes steps, none of which may raise a warning.
fn step(run: &mut Run, duration: f64, count: u32) {
    for _ in 0..count {
        run.advance(duration);
        assert_eq!(run.simulation.take_warnings().next(), None);
    }
}

/// Changes the page's lines. They are written back only when regenerating, so otherwise this checks that they are there.
fn edit_page(edit: impl FnOnce(&mut Vec<String>)) {
    static PAGE: Mutex<&str> = Mutex::new(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/verification.md"));
    let path = PAGE.lock().unwrap();
    let mut lines = std::fs::read_to_string(*path).unwrap().lines().map(str::to_owned).collect();
    edit(&mut lines);
    if is_regenerating() {
        std::fs::write(*path, lines.join("\n") + "\n").unwrap();
    }
}

/// Replaces the rows of the page's table that has this header.
fn publish(header: &str, rows: &[String]) {
    edit_page(|lines| {
        let first = 2 + lines.iter().position(|line| *line == format!("| {header} |")).expect(header);
        let count = lines[first..].iter().take_while(|line| line.starts_with('|')).count();
        lines.splice(first..first + count, rows.iter().map(|row| format!("| {row} |")));
    });
}

/// Replaces the last cell of the page's row that starts with these words.
pub fn publish_cell(case: &str, cell: &str) {
    edit_page(|lines| {
        let row = lines.iter_mut().find(|line| line.starts_with(&format!("| {case}"))).expect(case);
        *row = format!("{} | {cell} |", row.rsplit_once(" | ").expect(case).0);
    });
}
