//! The manual's examples work.

use crate::folder::Folder;

const COMMAND_LINE: &str = include_str!("../../docs/command-line.md");
const JOINTS: &str = include_str!("../../docs/joints.md");
const SCENES: &str = include_str!("../../docs/scenes.md");
const SOILS: &str = include_str!("../../docs/soils.md");
const TREADS: &str = include_str!("../../docs/treads.md");
const TERRAIN: &str = include_str!("../../docs/terrain.md");
const WHEEL_RIG: &str = include_str!("../../docs/wheel-rig.md");

/// The page's first block of code in a language.
fn block<'a>(page: &'a str, language: &str) -> &'a str {
    let from_block = page.split_once(&format!("```{language}")).unwrap().1;
    from_block.split_once("```").unwrap().0.trim_start()
}

/// Follows the page's "Save it as `FILE` and run `terrafmu ...`".
fn save_and_run(page: &str, language: &str) -> Folder {
    let quoted: Vec<_> = page.split_once("Save it as ").unwrap().1.split('`').collect();
    let folder = Folder::new();
    folder.write(quoted[1], block(page, language));
    folder.run(quoted[3].strip_prefix("terrafmu ").unwrap());
    folder
}

/// An output's mean over the last second.
fn final_mean(folder: &Folder, name: &str) -> f64 {
    folder.column("out/result.csv", name).iter().rev().take(100).sum::<f64>() / 100.0
}

#[test]
fn the_ground_carries_the_roller_and_resists_it() {
    let folder = save_and_run(SCENES, "toml");
    let (support, draft) = (final_mean(&folder, "support"), final_mean(&folder, "draft"));
    // Moments about the pivot: the roller, half of the arm, and the draft on the sunken axle's lever.
    let (weight, rut) = (305.0 * 9.81, final_mean(&folder, "rutDepth"));
    assert!((support / weight - 1.0).abs() < 0.02, "{support} N");
    assert!(rut > 0.0 && draft > 0.0 && draft < 0.5 * weight, "{rut} m, {draft} N");
}

#[test]
fn the_boom_stalls_on_the_ground_and_then_at_its_stop() {
    let folder = save_and_run(JOINTS, "toml");
    let [thrust, lift] = ["thrust", "lift"].map(|name| folder.column("out/result.csv", name));
    assert!((thrust[190] - 2000.0).abs() < 1e-6 && (thrust[400] + 2000.0).abs() < 1e-6, "{thrust:?}");
    assert!((lift[400] - 10f64.to_radians()).abs() < 1e-6, "{lift:?}");
}

#[test]
fn the_soil_file_carries_the_wheel() {
    let folder = save_and_run(SOILS, "toml");
    assert!((final_mean(&folder, "verticalForce") - 5000.0).abs() < 50.0);
    assert!(folder.run("show out/terrafmu_wheel_rig.fmu").contains("\"soil.cohesion\" = 12000.0"));
}

#[test]
fn the_input_file_drives_the_carriage() {
    let travel = save_and_run(COMMAND_LINE, "csv").column("out/result.csv", "travel").pop().unwrap();
    // The rig's start loses 0.45 s, and holding the falling speed over each step gains 2.5 mm.
    assert!((travel - (2.0 - 0.45 + 1.5 + 0.0025)).abs() < 1e-4, "{travel} m");
}

#[test]
fn the_listed_commands_succeed() {
    let folder = Folder::new();
    for line in [COMMAND_LINE, TERRAIN, WHEEL_RIG].into_iter().flat_map(|page| block(page, "sh").lines()) {
        let arguments = line.strip_prefix("terrafmu ").unwrap().replace('"', "");
        let shortened = if arguments.starts_with("run") { "--stop-time 0.7" } else { "" };
        assert!(folder.run(&format!("{arguments} {shortened}")).contains("Wrote "), "{line}");
    }
}

#[test]
fn every_variable_of_the_rig_is_in_the_manual() {
    let (listing, pages) = (Folder::new().run("list wheel-rig"), [WHEEL_RIG, TREADS, SCENES, SOILS].concat());
    let names: Vec<_> =
        listing.lines().filter_map(|line| line.strip_prefix("  ")?.split([' ', '[']).next()).collect();
    assert!(names.len() > 40);
    for name in names {
        let key = name.trim_start_matches("soil.");
        let spellings = [format!("`{name}`"), format!("`{name}["), format!("`{key}`")];
        assert!(spellings.iter().any(|spelling| pages.contains(spelling)), "{name}");
    }
}

#[test]
fn the_blade_and_the_road_can_be_added_to_the_terrain() {
    let folder = Folder::new();
    let additions =
        ["### Ports", "## Roads"].map(|heading| block(SCENES.split_once(heading).unwrap().1, "toml"));
    folder.write("yard.toml", &(folder.run("show terrain") + &additions.concat()));
    folder.run("run yard.toml -o out --wheels 2 --stop-time 0.1 --set wheel[i].radius=0.4");
    let [blade, wheel] =
        ["blade.force[3]", "wheel[2].force[3]"].map(|name| folder.column("out/result.csv", name));
    assert!(blade.iter().all(|&force| force == 0.0) && wheel[50] > 0.0);
    assert!(folder.run("list out/terrafmu_terrain.fmu").contains("wheel[2].radius"));
}
