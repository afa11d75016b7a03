//! Options reach the model, and the commands report what it holds.

use std::io::{Cursor, read_to_string};

use crate::folder::{CART, Folder};

#[test]
fn a_later_value_wins_and_a_packed_one_stays() {
    let folder = Folder::new();
    folder.run("pack cart.toml -o cart.fmu --set mass=8 --set mass=4 --set push=6");
    folder.run("run cart.fmu -o out");
    folder.assert_ends_at("speed", 1.5);
    assert_eq!(folder.names("out"), ["result.csv", "result.png"]);
    folder.run("run cart.fmu -o out --set push=-2 --stop-time 1.25 --step 0.5");
    folder.assert_ends_at("speed", -0.625);
    assert_eq!(folder.column("out/result.csv", "time"), [0.0, 0.5, 1.0, 1.25]);
    assert!(folder.run("show cart.fmu").contains("mass = 4.0"));
    assert!(folder.run("list cart.fmu").contains(" 4 kg "));
}

#[test]
fn a_tunable_parameter_is_listed_as_such_and_is_held_between_the_rows_of_an_input_file() {
    let folder = Folder::new();
    let tunable = CART.replace("inputs.push = {", "parameters.push = { tunable = true,");
    folder.write("cart.toml", tunable);
    let list = folder.run("list cart.toml");
    assert!(list.contains("Force (tunable)\n") && list.matches("(tunable)").count() == 1, "{list}");
    folder.write("push.csv", "time,push\n0,2\n0.6,8\n");
    folder.run("run cart.toml -o out --input push.csv");
    folder.assert_ends_at("speed", (2.0 * 0.6 + 8.0 * 0.4) / 2.0);
    folder.write("push.csv", "time,mass\n0,2\n");
    folder.refuse("run cart.toml -o out --input push.csv", &["`mass`", "unless it is tunable"]);
}

#[test]
fn a_soil_comes_by_name_or_file_and_set_wins_over_it() {
    let folder = Folder::new();
    folder.run("run cart.toml -o out --set soil.frictionAngle=20deg --soil Dry-Sand");
    folder.assert_ends_at("density", 1670.0);
    folder.assert_ends_at("friction", 20f64.to_radians());

    // As Windows PowerShell saves `terrafmu show hard-clay > clay.toml`.
    let text =
        format!("\u{feff}{}", folder.run("show hard-clay").replace("1900", "1234").replace('\n', "\r\n"));
    folder.write("clay.toml", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    folder.run("run out/terrafmu_cart.fmu -o out --soil clay.toml");
    folder.assert_ends_at("density", 1234.0);
    folder.assert_ends_at("friction", 34f64.to_radians());
}

#[test]
fn an_input_file_is_sampled_at_the_start_of_each_step_and_wins_over_set() {
    let folder = Folder::new();
    folder.write("push.csv", "Time;Push [N]\n0;0\n0,6;6\n0,6;-1\n");
    folder.run("run cart.toml -o out --input push.csv --set push=100");
    assert_eq!(folder.column("out/result.csv", "time"), [0.0, 0.25, 0.5, 0.6, 0.75, 1.0]);
    folder.assert_ends_at("speed", (2.5 * 0.25 + 5.0 * 0.1 - 0.4) / 2.0);
}

#[test]
fn the_fmus_page_lists_the_variables_and_keeps_the_scenes_words_as_text() {
    let folder = Folder::new();
    folder.run("pack cart.toml -o cart.fmu");
    assert_eq!(folder.run("show cart.fmu"), CART);
    let mut archive = zip::ZipArchive::new(Cursor::new(folder.read("cart.fmu"))).unwrap();
    let page = read_to_string(archive.by_name("documentation/index.html").unwrap()).unwrap();
    assert!(page.contains("<td>kg</td><td>2</td><td>1 to 9</td><td>&lt;script&gt;Mass"), "{page}");
    assert!(!page.contains("<b>") && !page.contains("<script>"));
    let link = page.split("href=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(archive.by_name(&format!("documentation/{link}")).unwrap().size() > 1000);
}

#[test]
fn every_listed_name_can_be_shown() {
    let folder = Folder::new();
    let listing = folder.run("list");
    let names: Vec<_> =
        listing.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.contains(&"wheel-rig") && names.contains(&"sandy-loam"), "{listing}");
    for name in names {
        assert!(folder.run(&format!("show {name}")).contains("version = 1"), "{name}");
    }
}

#[test]
fn bench_ends_with_json_whose_stages_add_up() {
    let report =
        Folder::new().run("bench --warm-up 1 --duration 1 --set load=3000 --set terrain.spacing=0.08");
    let json: serde_json::Value = serde_json::from_str(report.lines().last().unwrap()).unwrap();
    let case = &json["cases"][0];
    let time = |of: &serde_json::Value| of["secondsPerSimulatedSecond"].as_f64().unwrap();
    let stages: Vec<_> = case["stages"].as_array().unwrap().iter().map(time).collect();
    assert!(stages.len() > 3 && stages.iter().all(|&stage| stage >= 0.0), "{stages:?}");
    assert!((stages.iter().sum::<f64>() / time(case) - 1.0).abs() < 1e-9);
    assert!((case["meanVerticalForce"].as_f64().unwrap() - 3000.0).abs() < 60.0, "{case}");
    assert!(case["cellsAwake"].as_f64().unwrap() > 0.0);
}
