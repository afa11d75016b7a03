//! What a scene file may hold, and what its errors say.

use terrafmu::scene::{LARGEST_FILE, Scene, Value, stock_scenes};

use crate::run::{Run, assert_refused};

const CART: &str = r#"version = 1
name = "cart"
[parameters]
mass = { start = 2, min = 1, max = 9, unit = "kg", description = "Mass" }
[inputs]
push = { start = 1, unit = "N", description = "Force" }
[bodies.cart]
mass = "mass"
inertia = [1, 1, 1]
position = [0, 0, 5]
[shapes.ball]
type = "sphere"
body = "cart"
radius = 0.3
[joints.rail]
type = "prismatic"
parent = "world"
child = "cart"
axis = [1, 0, 0]
drive.effort = "push"
[outputs]
speed = { value = "jointSpeed(rail)", unit = "m/s", description = "Speed" }
"#;

fn parse(text: &str) -> Result<Scene, terrafmu::scene::SceneError> {
    Scene::parse(text, "cart.toml")
}

#[test]
fn a_stock_scene_has_the_name_that_it_is_listed_under() {
    for (name, text) in stock_scenes() {
        assert_eq!(Scene::parse(text, name).unwrap().name(), *name);
    }
}

#[test]
fn an_error_names_the_file_the_line_the_field_the_value_and_the_range() {
    let cases: [(&str, &str, &[&str]); 29] = [
        ("version = 1\n", "", &["cart.toml:1:", "version = 1"]),
        ("version = 1", "version = 2", &["cart.toml:1:", "version", "found 2"]),
        ("name = \"cart\"", "name = \"../cart\"", &["cart.toml:2:", "name", "../cart", "ASCII letters"]),
        ("[parameters]", "[Parameters]", &["cart.toml:3:", "did you mean parameters?"]),
        ("start = 2", "start = 20", &["cart.toml:4:", "mass is 20 kg", "from 1 kg to 9 kg"]),
        ("start = 2", "start = nan", &["cart.toml:4:", "mass is NaN"]),
        ("max = 9", "max = 0.5", &["cart.toml:4:", "0.5 kg", "at least 1 kg"]),
        ("unit = \"kg\", ", "", &["cart.toml:4:", "parameters.mass", "unit is missing"]),
        ("unit = \"kg\"", "unit = \"deg\"", &["cart.toml:4:", "angles are in rad"]),
        ("push = {", "mass = {", &["cart.toml:6:", "\"mass\" is taken"]),
        ("push = {", "time = {", &["cart.toml:6:", "\"time\" is taken"]),
        ("push = {", "\"=push\" = {", &["cart.toml:6:", "is not a name"]),
        ("mass = \"mass\"", "mass = -3", &["cart.toml:8:", "bodies.cart.mass is -3", "from 1e-6 to 1e9 kg"]),
        ("mass = \"mass\"", "mass = \"mas\"", &["cart.toml:8:", "bodies.cart.mass", "did you mean mass?"]),
        ("mass = \"mass\"", "mass = \"push\"", &["cart.toml:8:", "no input"]),
        ("mass = \"mass\"", "mass = \"2 kg\"", &["cart.toml:8:", "\"kg\"", "SI units"]),
        ("mass = \"mass\"\n", "", &["cart.toml:7:", "bodies.cart", "mass is missing"]),
        ("[1, 1, 1]", "[1, 1]", &["cart.toml:9:", "bodies.cart.inertia", "a list of 3", "a list of 2"]),
        ("[1, 1, 1]", "[1,\n0, 1]", &["cart.toml:10:", "bodies.cart.inertia[2] is 0"]),
        ("position = [0, 0, 5]", "yaw = 45", &["cart.toml:10:", "bodies.cart.yaw", "\"45 deg\""]),
        ("\"sphere\"", "\"torus\"", &["cart.toml:12:", "\"torus\"", "cylinder, box, sphere"]),
        ("radius = 0.3", "radius = 0,3", &["cart.toml:14:", "decimal point"]),
        ("radius = 0.3", "radus = 0.3", &["cart.toml:14:", "shapes.ball", "did you mean radius?"]),
        ("\"world\"", "\"cart\"", &["cart.toml:17:", "joined to itself"]),
        ("child = \"cart\"", "child = \"kart\"", &["cart.toml:18:", "did you mean cart?"]),
        ("[1, 0, 0]", "[0, 0, 0]", &["cart.toml:19:", "joints.rail.axis", "no direction"]),
        ("= \"push\"", "= \"jointSpeed(rail)\"", &["cart.toml:20:", "joints.rail.drive.effort", "no sensor"]),
        ("= \"push\"", "= 1\ndrive.speed = 1", &["cart.toml:20:", "exactly one of"]),
        ("jointSpeed(rail)", "groundForce(ball)", &["cart.toml:22:", "groundForce(shape, axis)"]),
    ];
    parse(CART).unwrap();
    for (old, new, parts) in cases {
        assert_refused(parse(&CART.replacen(old, new, 1)), parts);
    }
}

#[test]
fn a_file_at_a_limit_is_read_and_one_past_it_is_refused() {
    let body = "mass = 1, inertia = [1, 1, 1]";
    let limits = [
        ("bodies", 256, body),
        ("shapes", 256, "type = 'sphere', body = 'first', radius = 1"),
        ("joints", 512, "type = 'fixed', parent = 'world', child = 'first'"),
        ("parameters", 2048, "start = 1, unit = '1', description = ''"),
        ("inputs", 2048, "start = 1, unit = '1', description = ''"),
        ("outputs", 2048, "value = 1, unit = '1', description = ''"),
    ];
    for (section, limit, entry) in limits {
        let file = |count: usize| {
            let numbers = usize::from(section == "bodies")..count;
            let entries =
                String::from_iter(numbers.map(|number| format!("{section}.n{number} = {{ {entry} }}\n")));
            format!("version = 1\nname = 'many'\nbodies.first = {{ {body} }}\n{entries}")
        };
        parse(&file(limit)).unwrap();
        assert_refused(parse(&file(limit + 1)), &[section, &format!("at most {limit}")]);
    }
    let padded = |size: usize| format!("{CART}{}", "#".repeat(size - CART.len()));
    parse(&padded(LARGEST_FILE)).unwrap();
    assert_refused(parse(&padded(LARGEST_FILE + 1)), &["cart.toml", "the limit is 1048576"]);
}

#[test]
fn definitions_that_double_at_each_line_are_refused() {
    let doubling = (1..100).map(|line| format!("d{line} = 'd{0} + d{0}'\n", line - 1));
    let text = format!("{CART}[definitions]\nd0 = 1\n{}", String::from_iter(doubling));
    assert_refused(parse(&text), &["definitions.d9:", "more than 1000"]);
}

#[test]
fn no_part_of_a_file_cut_short_or_with_a_line_missing_panics() {
    let cut = (0..CART.len()).map(|end| CART[..end].to_owned());
    let thinned = CART.lines().map(|line| CART.replacen(line, "", 1));
    for error in cut.chain(thinned).filter_map(|text| parse(&text).err()) {
        assert!(error.to_string().starts_with("cart.toml:"), "{error}");
    }
}

#[test]
fn booleans_and_integers_need_no_unit_and_count_in_expressions() {
    let inputs = "[inputs]
        engaged = { start = true, description = 'Clutch' }
        gear = { start = 1, type = 'integer', min = -1, max = 3, description = 'Gear' }";
    let text = CART.replace("[inputs]", inputs).replace("= \"push\"", "= \"engaged * gear * push\"");
    let mut run = Run::new(&text, "gear=3");
    assert_eq!(run.values[run.scene.find("engaged").unwrap()], Value::Boolean(true));
    run.advance(1.0);
    run.set("engaged=false");
    run.advance(1.0);
    run.assert_near("speed", 1.5, 1e-9);
    assert_refused(Run::try_new(&text, "gear=1.5"), &["gear", "1.5", "a whole number"]);
}

#[test]
fn a_drive_target_that_is_not_a_number_fails_the_step_and_names_its_line() {
    let mut run = Run::new(&CART.replace("= \"push\"", "= \"sqrt(push)\""), "push=-1");
    let step = run.simulation.advance(0.1, &run.values, &[]);
    assert_refused(step, &["test.toml:20:", "joints.rail.drive.effort is NaN", "at time"]);
}

#[test]
fn a_restored_snapshot_repeats_every_variable_to_the_bit() {
    let mut run = Run::new(&CART.replace("[0, 0, 5]", "[0, 0, 0.29]"), "push=500");
    run.advance(0.1);
    let (snapshot, then) = (run.simulation.snapshot(), run.all());
    run.advance(0.1);
    let later = run.all();
    assert_ne!(later, then);
    run.simulation.restore(snapshot).unwrap();
    assert_eq!(run.all(), then);
    run.advance(0.1);
    assert_eq!(run.all(), later);
}
