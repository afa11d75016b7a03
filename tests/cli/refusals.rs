//! A bad command says what is wrong, and writes nothing.

use crate::folder::{CART, Folder};

#[test]
fn each_mistake_is_named_and_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    folder.write("bad.toml", CART.replace("start = 2", "start = 20"));
    folder.write("huge.toml", "#".repeat((1 << 20) + 1));
    folder.write("text.fmu", CART);
    folder.write("bad.csv", "time,push\n0,1\n1,much\n");
    let before = folder.names("");
    let cases: [(&str, &[&str]); 25] = [
        ("pack wheelrig -o x.fmu", &["`wheelrig`", "Did you mean `wheel-rig`?"]),
        ("pack cart.toml", &["--output"]),
        ("pack cart.toml -o cart.toml", &["must end in .fmu"]),
        ("pack text.fmu -o x.fmu", &["is an FMU already"]),
        ("pack bad.toml -o x.fmu", &["bad.toml:5:", "20 kg", "from 1 kg to 9 kg"]),
        ("pack huge.toml -o x.fmu", &["huge.toml", "limit of 1 MiB"]),
        ("pack cart.toml -o x.fmu --set mass", &["--set mass", "NAME=VALUE"]),
        ("pack cart.toml -o x.fmu --set mas=2", &["did you mean mass?"]),
        ("pack cart.toml -o x.fmu --set mass=2,5", &["\"2,5\"", "decimal point"]),
        ("pack cart.toml -o x.fmu --set speed=1", &["speed is computed"]),
        ("pack cart.toml -o x.fmu --set soil.frictionAngle=30", &["angles are in radians"]),
        ("pack cart.toml -o x.fmu --soil sand", &["`sand`", "dry-sand"]),
        ("pack cart.toml -o x.fmu --soil cart.toml", &["cart.toml:2:", "\"name\""]),
        (
            "pack wheel-rig -o x.fmu --set terrain.depth=0.01 --set terrain.spacing=0.04",
            &["terrain.depth = 0.01 m", "spacing"],
        ),
        ("run cart.toml -o out --set push=nan", &["push is NaN"]),
        ("run cart.toml -o out --stop-time -1", &["--stop-time", "above 0"]),
        ("run cart.toml -o out --step 1e-9", &["limit of 10000000 steps"]),
        ("run cart.toml -o out --input none.csv", &["cannot read none.csv"]),
        ("run cart.toml -o out --input bad.csv", &["bad.csv", "line 3, column `push`", "`much`"]),
        ("run cart.toml -o bad.csv", &["cannot make the folder bad.csv"]),
        ("run text.fmu -o out", &["text.fmu", "not a zip archive"]),
        ("list none.fmu", &["cannot open none.fmu"]),
        ("show sandy-lome", &["Did you mean `sandy-loam`?"]),
        ("bench referense", &["'reference'"]),
        ("bench --set slip=2", &["slip is 2", "from -1 to 0.99"]),
    ];
    for (arguments, parts) in cases {
        folder.refuse(arguments, parts);
        assert_eq!(folder.names(""), before, "{arguments}");
    }
}

#[test]
fn a_run_that_fails_keeps_its_rows_and_the_earlier_results() {
    let folder = Folder::new();
    folder.run("run cart.toml -o out");
    let results =
        || ["out/terrafmu_cart.fmu", "out/result.csv", "out/result.png"].map(|name| folder.read(name));
    let before = results();
    folder.write("fatal.csv", "time,divisor\n0.5,1\n0.5,0\n");
    folder.refuse(
        "run cart.toml -o out --input fatal.csv --set mass=3",
        &["failed after 0.5 s", "partial.csv", "cart.toml:", "joints.rail.drive.effort is inf"],
    );
    assert!(results() == before);
    assert_eq!(folder.column("out/partial.csv", "time"), [0.0, 0.25, 0.5]);
    assert!(folder.read("out/partial.png").starts_with(b"\x89PNG"));

    folder.run("run cart.toml -o out");
    assert_eq!(folder.names("out"), ["result.csv", "result.png", "terrafmu_cart.fmu"]);
}

#[test]
fn a_run_never_overwrites_its_input() {
    let folder = Folder::new();
    folder.write("result.csv", "time,push\n0,1\n");
    folder.refuse("run cart.toml -o . --input result.csv", &["overwrite its input"]);
    assert_eq!(folder.read("result.csv"), b"time,push\n0,1\n");
}
