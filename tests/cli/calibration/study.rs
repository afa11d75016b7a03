//! The long study behind the table of `docs/calibration.md`, which it writes anew.

use super::{Rig, Row, written_soil};
use crate::folder::Folder;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/calibration.md");
const HEADER: &str = "| Row |";
const DEFAULT_RIG: Rig = Rig([0.3, 0.48, 0.02, 0.1]);

/// From reproductions of the terrain table in Wong's Theory of Ground Vehicles.
const ROWS: [(&str, [f64; 5]); 21] = [
    ("Dry sand, LLL", [1.1, 0.99, 1528.43, 1.04, 28.0]),
    ("LETE sand", [0.79, 102.0, 5301.0, 1.3, 31.1]),
    ("Sandy loam, LLL (15 %)", [0.7, 5.27, 1515.04, 1.72, 29.0]),
    ("Sandy loam, LLL (22 %)", [0.2, 2.56, 43.12, 1.38, 38.0]),
    ("Sandy loam, Michigan (11 %)", [0.9, 52.53, 1127.97, 4.83, 20.0]),
    ("Sandy loam, Michigan (23 %)", [0.4, 11.42, 808.96, 9.65, 35.0]),
    ("Sandy loam, Hanamoto (26 %)", [0.3, 2.79, 141.11, 13.79, 22.0]),
    ("Sandy loam, Hanamoto (32 %)", [0.5, 0.77, 51.91, 5.17, 11.0]),
    ("Upland sandy loam (51 %)", [1.1, 74.6, 2080.0, 3.3, 33.7]),
    ("Rubicon sandy loam (43 %)", [0.66, 6.9, 752.0, 3.7, 29.8]),
    ("North Gower clayey loam (46 %)", [0.73, 41.6, 2471.0, 6.1, 26.6]),
    ("Grenville loam (24 %)", [1.01, 0.06, 5880.0, 3.1, 29.8]),
    ("Clayey soil, Thailand (38 %)", [0.5, 13.19, 692.15, 4.14, 13.0]),
    ("Clayey soil, Thailand (55 %)", [0.7, 16.03, 1262.53, 2.07, 10.0]),
    ("Heavy clay (25 %)", [0.13, 12.7, 1555.95, 68.95, 34.0]),
    ("Heavy clay (40 %)", [0.11, 1.84, 103.27, 20.69, 6.0]),
    ("Lean clay (22 %)", [0.2, 16.43, 1724.69, 68.95, 20.0]),
    ("Lean clay (32 %)", [0.15, 1.52, 119.61, 13.79, 11.0]),
    ("Snow, U.S.", [1.6, 4.37, 196.72, 1.03, 19.7]),
    ("Snow, U.S., Harrison", [1.6, 2.49, 245.9, 0.62, 23.2]),
    ("Snow, Sweden", [1.44, 10.55, 66.08, 6.0, 20.7]),
];

/// These must be met, and are also run through the FMU, apart from the fit.
const REQUIRED: [&str; 4] =
    ["Dry sand, LLL", "Rubicon sandy loam (43 %)", "Clayey soil, Thailand (38 %)", "Snow, U.S."];

/// The largest errors in the printed table, at each spacing.
fn printed_errors(printed: &str) -> [f64; 2] {
    let numbers =
        |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<f64>>>();
    let table: Vec<_> = printed.lines().filter_map(numbers).filter(|row| row.len() == 6).collect();
    assert!(!table.is_empty(), "{printed}");
    [3, 5].map(|column| table.iter().map(|row| row[column].abs() / 100.0).fold(0.0, f64::max))
}

#[test]
#[ignore = "a long study"]
fn wongs_rows_are_fitted() {
    let (mut table, mut missed) = (Vec::new(), Vec::new());
    for (name, numbers) in ROWS {
        let (folder, row) = (Folder::new(), Row(numbers));
        let mut errors = printed_errors(&folder.run(&format!("calibrate -o soil.toml {}", row.options())));
        let mut label = name.to_owned();
        if REQUIRED.contains(&name) {
            errors = [0.0, 0.02].map(|spacing| row.worst_error(&folder, DEFAULT_RIG, spacing));
            missed.extend(errors.iter().any(|error| *error > 0.15).then_some(name));
            label = format!("**{name}**");
        }
        let soil = written_soil(&folder).1.parameters();
        let ([n, _, _, given, _], [coarse, fine]) = (numbers, errors.map(|error| 100.0 * error));
        let (modulus, cohesion) = (soil.youngs_modulus / 1e6, soil.cohesion / 1e3);
        let cohesion = if (cohesion - given).abs() > 1e-6 {
            format!("{given} → {cohesion}")
        } else {
            format!("{given}")
        };
        let line = format!("| {label} | {n} | {coarse:.1} | {fine:.1} | {modulus} | {cohesion} |");
        println!("{line}");
        table.push(line);
    }
    publish(table);
    assert!(missed.is_empty(), "{missed:?}");
}

fn publish(table: Vec<String>) {
    let mut lines: Vec<_> = std::fs::read_to_string(PAGE).unwrap().lines().map(str::to_owned).collect();
    let first = 2 + lines.iter().position(|line| line.starts_with(HEADER)).unwrap();
    let count = lines[first..].iter().take_while(|line| line.starts_with('|')).count();
    lines.splice(first..first + count, table);
    std::fs::write(PAGE, lines.join("\n") + "\n").unwrap();
}
