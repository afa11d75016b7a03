//! Slips in copying a row are refused before any file is touched.

use crate::folder::Folder;

const SAND: &str =
    "calibrate -o soil.toml --n 1.1 --kc 0.99kN --kphi 1528.43kN --cohesion 1.04kPa --friction-angle 28deg";

#[test]
fn wrong_units_and_implausible_values_are_refused() {
    let folder = Folder::new();
    folder.write("soil.toml", "earlier");
    for (right, wrong, parts) in [
        ("0.99kN", "0.99", &["--kc", "'0.99'", "kN/m^(n+1)"][..]),
        ("0.99kN", "0.99kN/m^(n+2)", &["--kc", "kN/m^(n+1)"]),
        ("0.99kN", "-500kN", &["--kc", "-1804.9", "from 10 to 50000"]),
        ("1528.43kN", "1528430kN", &["--kphi", "1528430kN", "from 0 to 50000 kN"]),
        ("0.99kN --kphi 1528.43kN", "0.99N --kphi 1528.43N", &["--kphi", "1.53503", "from 10 to 50000"]),
        ("1.1 --kc 0.99kN --kphi 1528.43kN", "0.1 --kc 0 --kphi 40000kN", &["31773.1 kPa", "to 10000 kPa"]),
        ("1.04kPa", "1.04", &["--cohesion", "kPa, Pa or psi"]),
        ("1.04kPa", "1040kPa", &["--cohesion", "1040kPa", "from 0 to 500 kPa"]),
        ("1.04kPa", "-1kPa", &["--cohesion", "from 0 to 500 kPa"]),
        ("28deg", "28", &["--friction-angle", "deg or rad"]),
        ("28deg", "28rad", &["--friction-angle", "28rad", "from 0 to 60 deg"]),
        ("1.04kPa --friction-angle 28deg", "0 --friction-angle 0", &["both 0"]),
        ("1.1", "NaN", &["--n", "NaN", "from 0.05 to 2"]),
        ("28deg", "28deg --density 1.6", &["--density", "1.6", "from 50 to 5000 kg/m3"]),
        ("28deg", "28deg --plate-diameter 30", &["--plate-diameter", "30", "from 0.04 to 3 m"]),
        ("28deg", "28deg --max-sinkage 1cm", &["--max-sinkage is 0.01 m", "from 0.03 to 1 m"]),
        ("28deg", "28deg --depth 0.15", &["--max-sinkage is 0.1 m", "--depth of 0.15 m"]),
        ("soil.toml", "soil.toml/sand.toml", &["cannot write soil.toml/sand.toml"]),
        ("soil.toml", ".", &["cannot write .", "folder"]),
    ] {
        folder.refuse(&SAND.replace(right, wrong), parts);
    }
    assert_eq!(folder.read("soil.toml"), b"earlier");
    assert_eq!(folder.names(""), ["cart.toml", "soil.toml"]);
}

#[test]
fn a_description_that_no_soil_file_could_hold_is_refused() {
    let row = "--n 1 --kc 0 --kphi 800kN --cohesion 2kPa --friction-angle 30deg";
    let arguments = format!("calibrate -o soil.toml {row} --description a\u{1b}b");
    Folder::new().refuse(&arguments, &["--description", "control characters"]);
}
