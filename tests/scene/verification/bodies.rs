//! Bodies on and in the solid, and the terrain against it.

use super::{error, is_regenerating, publish, step};
use crate::run::{Run, stock, wheel_rig};

#[test]
fn a_pressed_beam_springs_back_unless_it_yields() {
    let mut rows = Vec::new();
    let [elastic, plastic] = [("Elastic", false), ("Elastoplastic", true)].map(|(name, plastic)| {
        let mut run = Run::new(stock("beam"), &format!("beam.plastic={plastic}"));
        let [resting, pressed, after] = [80, 80, 140].map(|steps| {
            step(&mut run, 0.01, steps);
            [1e3 * run.get("deflection"), run.get("force"), run.get("support")]
        });
        let weight = 1000.0 * 9.81 * 1.2 * 0.04;
        assert!(error(resting[2], weight).abs() < 1.0 && error(pressed[2], weight + pressed[1]).abs() < 2.0);
        rows.push(format!(
            "{name} | {:.1} mm | {:.1} mm | {:.0} N | {:.1} mm",
            resting[0], pressed[0], pressed[1], after[0]
        ));
        (pressed[1], after[0] - resting[0])
    });
    publish("Beam | Resting | Pressed | Under | Released", &rows);
    assert!(plastic.0 < 0.8 * elastic.0 && elastic.1.abs() < 3.0 && plastic.1 > 20.0, "{rows:?}");
}

#[test]
fn a_rock_resists_the_cone_before_it_is_touched() {
    let (lattice, blows) = if is_regenerating() { ("", 3) } else { ("box.spacing=0.08", 1) };
    let mut rows = Vec::new();
    let [elastic, plastic] = [("Elastic", false), ("Elastoplastic", true)].map(|(name, plastic)| {
        [false, true].map(|rock| {
            let mut run = Run::new(
                stock("penetrometer"),
                &format!("{lattice} box.plastic={plastic} rock.present={rock}"),
            );
            let (mut deepest, mut force) = (0.0f64, 0.0f64);
            for _ in 0..100 * blows {
                step(&mut run, 0.01, 1);
                (deepest, force) = (deepest.max(run.get("penetration")), force.max(run.get("force")));
            }
            let row = format!(
                "{name} | {} | {:.1} mm | {force:.0} N",
                if rock { "Yes" } else { "No" },
                1e3 * deepest
            );
            rows.push(row);
            deepest
        })
    });
    publish("Soil | Rock | Deepest penetration | Largest force", &rows);
    assert!(elastic[1] < elastic[0] && plastic[1] < plastic[0], "{rows:?}");
    assert!(elastic[0] < plastic[0] && plastic[1] < 0.1, "{rows:?}");
}

#[test]
fn a_plate_is_as_stiff_on_the_terrain_as_on_a_bed() {
    let force = |ground: &str| {
        let mut run = Run::new(include_str!("plate.toml"), ground);
        step(&mut run, 0.01, 45);
        run.means(["force"], 0.01, 5)[0]
    };
    let bed = force("bed.length=1.2 bed.width=1.2");
    let mut rows = vec![format!("Bed | {bed:.0} N | ")];
    for (name, settings) in [("Terrain", ""), ("Terrain, in steps of 0.2 ms", "solver.step=2e-4")] {
        let terrain = force(settings);
        rows.push(format!("{name} | {terrain:.0} N | {:+.1} %", error(terrain, bed)));
        assert!(error(terrain, bed).abs() < 3.0, "{rows:?}");
    }
    publish("Ground | Force | Difference", &rows);
}

#[test]
fn a_wheel_sinks_and_pulls_alike_on_the_terrain_and_on_a_bed() {
    let rig =
        "soil.preset=reference terrain.spacing=0.05 terrain.depth=0.3 load=2000 slip=0.2 solver.step=0.01";
    let [terrain, bed] = ["", "bed.length=1.7 bed.width=0.8 bed.position[1]=0.45"].map(|ground| {
        let mut run = Run::new(wheel_rig(), &format!("{rig} {ground}"));
        step(&mut run, 0.01, 90);
        run.means(["sinkage", "drawbarPull"], 0.01, 30)
    });
    let row =
        |name, [sinkage, pull]: [f64; 2]| format!("{name} | {:.1} mm | {:.3}", 1e3 * sinkage, pull / 2000.0);
    let rows = [row("Terrain", terrain), row("Bed", bed)];
    publish("Ground | Sinkage | Pull over load", &rows);
    assert!(
        error(terrain[0], bed[0]).abs() < 15.0 && (terrain[1] - bed[1]).abs() < 0.03 * 2000.0,
        "{rows:?}"
    );
}
