//! A write that fails halfway, as on a full disk, destroys no earlier file.

use std::process::{Command, Output};

use crate::folder::{CART, Folder, PROGRAM, assert_failed};

/// Runs the command where no file can grow past `bytes`.
fn with_file_limit(folder: &Folder, bytes: u64, arguments: &str) -> Output {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {}; exec \"$0\" \"$@\"", bytes / 1024), PROGRAM]);
    folder.output(shell, arguments)
}

#[test]
fn pack_keeps_the_earlier_fmu() {
    let folder = Folder::new();
    folder.write("cart.fmu", "earlier");
    assert_failed(&with_file_limit(&folder, 8192, "pack cart.toml -o cart.fmu"), &["cannot write cart.fmu"]);
    assert_eq!(folder.read("cart.fmu"), b"earlier");
    assert_eq!(folder.names(""), ["cart.fmu", "cart.toml"]);
}

#[test]
fn calibrate_keeps_the_earlier_soil() {
    let folder = Folder::new();
    folder.write("soil.toml", "earlier");
    let arguments = "calibrate -o soil.toml --n 0.66 --kc 6.9kN --kphi 752kN --cohesion 3.7kPa \
        --friction-angle 29.8deg --depth 0.16 --min-sinkage 0.01 --max-sinkage 0.03";
    assert_failed(&with_file_limit(&folder, 1024, arguments), &["cannot write soil.toml"]);
    assert_eq!(folder.read("soil.toml"), b"earlier");
    assert_eq!(folder.names(""), ["cart.toml", "soil.toml"]);
}

#[test]
fn run_keeps_the_earlier_results() {
    let folder = Folder::new();
    // The limit must let the FMU's binary be unpacked, so the table has to outgrow that.
    let limit = std::fs::metadata(PROGRAM).unwrap().len();
    let wide = (0..1000).map(|n| format!("n{n} = {{ value = 'time / 7', unit = 's', description = '' }}\n"));
    folder.write("wide.toml", format!("{CART}{}", String::from_iter(wide)));
    std::fs::create_dir(folder.path("out")).unwrap();
    let earlier = ["out/terrafmu_cart.fmu", "out/result.csv", "out/result.png"];
    earlier.iter().for_each(|name| folder.write(name, "earlier"));

    let output = with_file_limit(&folder, limit, "run wide.toml -o out --step 1e-4");
    assert_failed(&output, &["cannot write out/partial.csv"]);
    assert!(earlier.iter().all(|name| folder.read(name) == b"earlier"));
}
