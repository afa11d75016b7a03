//! The figures of `docs/verification.md` and `docs/soil-failure.md`. With `TERRAFMU_REGENERATE` set, the long studies run too, and each test
//! writes its table into its page.

mod bodies;
mod digging;
mod elastic;
mod lattice;
mod limit_loads;
mod lugs;
mod passes;
mod plastic;
mod tyres;

use std::sync::Mutex;

use crate::run::{Run, wheel_rig};

const CUBE: &str = include_str!("cube.toml");
const TOOL: &str = include_str!("tool.toml");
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

/// The wheel rig on the reference soil, after `settle` s.
fn rolling(scene: &str, settings: &str, settle: f64) -> Run {
    let mut run = Run::new(scene, &format!("soil.preset=reference {settings}"));
    run.advance(settle);
    run
}

/// The reference wheel's steady pull over its load, and its sinkage, mm.
fn steady(settings: &str) -> [f64; 2] {
    let mut run = rolling(wheel_rig(), settings, 1.6);
    let [pull, sinkage] = run.means(["drawbarPull", "sinkage"], 0.01, 80);
    [pull / run.get("load"), 1e3 * sinkage]
}

/// The slope of the straight line that fits the points best, and their standard deviation from it.
fn fit_line(points: &[[f64; 2]]) -> (f64, f64) {
    let mean = |term: &dyn Fn(&[f64; 2]) -> f64| points.iter().map(term).sum::<f64>() / points.len() as f64;
    let [x, y] = [0, 1].map(|axis| mean(&|point| point[axis]));
    let slope = mean(&|point| (point[0] - x) * (point[1] - y)) / mean(&|point| (point[0] - x).powi(2));
    (slope, mean(&|point| (point[1] - y - slope * (point[0] - x)).powi(2)).sqrt())
}

/// Changes the lines of the page that has one which starts so, given that line's place. They are written back only when
/// regenerating, so otherwise this checks that they are there.
fn edit_page(start: &str, edit: impl FnOnce(&mut Vec<String>, usize)) {
    static PAGES: Mutex<[&str; 2]> = Mutex::new(["verification", "soil-failure"]);
    let pages = PAGES.lock().unwrap();
    let find = |page: &&str| {
        let path = format!("{}/docs/{page}.md", env!("CARGO_MANIFEST_DIR"));
        let lines: Vec<_> = std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
        lines.iter().position(|line| line.starts_with(start)).map(|place| (path, lines, place))
    };
    let (path, mut lines, place) = pages.iter().find_map(find).expect(start);
    edit(&mut lines, place);
    if is_regenerating() {
        std::fs::write(path, lines.join("\n") + "\n").unwrap();
    }
}

/// Replaces the rows of the table that has this header.
fn publish(header: &str, rows: &[String]) {
    edit_page(&format!("| {header} |"), |lines, place| {
        let first = place + 2;
        let count = lines[first..].iter().take_while(|line| line.starts_with('|')).count();
        lines.splice(first..first + count, rows.iter().map(|row| format!("| {row} |")));
    });
}

/// Replaces the last cell of the row that starts with these words.
pub fn publish_cell(case: &str, cell: &str) {
    edit_page(&format!("| {case}"), |lines, place| {
        lines[place] = format!("{} | {cell} |", lines[place].rsplit_once(" | ").expect(case).0);
    });
}
