//! An empty working folder in which to run the command.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_terrafmu");

/// A cart of 2 kg in the air. Its outputs tell which values it was given.
pub const CART: &str = r#"version = 1
name = "cart"
description = "A <b>cart</b>"
experiment = { stopTime = 1, stepSize = 0.25 }
parameters.mass = { start = 2, min = 1, max = 9, unit = "kg", description = "<script>Mass</script>" }
inputs.push = { start = 1, unit = "N", description = "Force" }
inputs.divisor = { start = 1, unit = "1", description = "Zero makes a step fail" }
bodies.cart = { mass = "mass", inertia = [1, 1, 1] }
joints.rail = { type = "prismatic", parent = "world", child = "cart", axis = [1, 0, 0], drive.effort = "push / divisor" }
[outputs]
speed = { value = "jointSpeed(rail)", unit = "m/s", description = "Speed" }
density = { value = "soil.density", unit = "kg/m3", description = "The soil's" }
friction = { value = "soil.frictionAngle", unit = "rad", description = "The soil's" }
"#;

pub struct Folder(TempDir);

impl Folder {
    /// It holds `cart.toml`.
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("cart.toml", CART);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The sorted names in a subfolder.
    pub fn names(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(subfolder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `command` here with `arguments`, which are separated by spaces.
    pub fn output(&self, mut command: Command, arguments: &str) -> Output {
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.output(Command::new(PROGRAM), arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a command that must fail with a message that holds all of `parts`.
    #[track_caller]
    pub fn refuse(&self, arguments: &str, parts: &[&str]) {
        assert_failed(&self.output(Command::new(PROGRAM), arguments), parts);
    }

    /// A column of a table of results.
    pub fn column(&self, table: &str, name: &str) -> Vec<f64> {
        let mut reader = csv::Reader::from_path(self.path(table)).unwrap();
        let column = reader.headers().unwrap().iter().position(|heading| heading == name).unwrap();
        reader.records().map(|row| row.unwrap()[column].parse().unwrap()).collect()
    }

    /// An output's last value in `out/result.csv`.
    #[track_caller]
    pub fn assert_ends_at(&self, name: &str, expected: f64) {
        let last = self.column("out/result.csv", name).pop().unwrap();
        assert!((last - expected).abs() < 1e-9, "{name} is {last}, not {expected}");
    }
}

#[track_caller]
pub fn assert_failed(output: &Output, parts: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{}, for {parts:?}: {message}", output.status);
    assert!(parts.iter().all(|part| message.contains(part)), "`{message}` should say {parts:?}");
}
