//! The wheel's results do not depend on the lattice.

use super::{is_regenerating, publish, steady};

#[test]
fn neither_spacing_heading_nor_a_shift_changes_pull_or_sinkage() {
    let all = ["heading=30deg", "heading=45deg", "rig.startPosition[2]=0.02", "terrain.spacing=0.02"];
    // Soil, slip, and whether the bounds are known to hold. The table shows where they do not.
    let cases = [
        ("reference", 0.2, true),
        ("reference", 0.5, true),
        ("reference", 0.0, false),
        ("sandy-loam", 0.2, false),
        ("dry-sand", 0.2, false),
    ];
    let row = |&(soil, slip, is_bounded): &(&str, f64, bool)| {
        let case = format!("soil.preset={soil} slip={slip}");
        let [pull, sinkage] = steady(&case);
        let cells = all.map(|change| {
            let [other_pull, other_sinkage] = steady(&format!("{case} {change}"));
            let (more, deeper) = (other_pull - pull, 100.0 * (other_sinkage / sinkage - 1.0));
            let (cell, is_within) =
                (format!("{more:+.3}, {deeper:+.0} %"), more.abs() < 0.02 && deeper.abs() < 10.0);
            assert!(is_within || !is_bounded, "{case} {change}: {cell}");
            if is_within { cell } else { format!("**{cell}**") }
        });
        format!("`{soil}` | {slip} | {}", cells.join(" | "))
    };
    let rows = Vec::from_iter(cases.iter().take(if is_regenerating() { cases.len() } else { 1 }).map(row));
    publish("Soil | Slip | Heading 30° | Heading 45° | Half a spacing aside | Half the spacing", &rows);
}

#[test]
fn results_vary_smoothly_with_the_wheels_width() {
    // Each edge passes a column's centre in this range.
    let results = [0.32, 0.34, 0.36, 0.38, 0.4]
        .map(|width| steady(&format!("terrain.spacing=0.04 wheel.width={width}")));
    for pair in results.windows(2) {
        let (more, share) = (pair[1][0] - pair[0][0], pair[1][1] / pair[0][1]);
        assert!((-0.003..0.015).contains(&more) && (0.9..1.0).contains(&share), "{results:?}");
    }
}

#[test]
fn the_reference_wheels_pull_rises_with_slip() {
    let results = [-0.2, 0.0, 0.2, 0.4, 0.6].map(|slip| steady(&format!("slip={slip}")));
    assert!(results.is_sorted_by_key(|result| result[0]), "{results:?}");
    let row = |name, part: usize, digits| {
        format!("{name} | {}", results.map(|each| format!("{:.digits$}", each[part])).join(" | "))
    };
    publish("`slip` | −0.2 | 0 | 0.2 | 0.4 | 0.6", &[row("Pull / load", 0, 3), row("Sinkage, mm", 1, 0)]);
}
