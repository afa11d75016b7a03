//! The wheel's results do not depend on the lattice.

use super::{is_regenerating, publish, steady};

#[test]
fn neither_spacing_heading_nor_a_shift_changes_pull_or_sinkage() {
    let all = ["heading=30deg", "heading=45deg", "rig.startPosition[2]=0.02", "terrain.spacing=0.02"];
    let slips: &[f64] = if is_regenerating() { &[0.0, 0.2, 0.5] } else { &[0.2] };
    let row = |slip: &f64| {
        let [pull, sinkage] = steady(&format!("slip={slip}"));
        let cells = all.map(|change| {
            let [other_pull, other_sinkage] = steady(&format!("slip={slip} {change}"));
            let (more, deeper) = (other_pull - pull, 100.0 * (other_sinkage / sinkage - 1.0));
            assert!(more.abs() < 0.02 && deeper.abs() < 10.0, "slip {slip}, {change}: {more}, {deeper} %");
            format!("{more:+.3}, {deeper:+.0} %")
        });
        format!("{slip} | {}", cells.join(" | "))
    };
    publish(
        "Slip | Heading 30° | Heading 45° | Half a spacing aside | Half the spacing",
        &Vec::from_iter(slips.iter().map(row)),
    );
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
