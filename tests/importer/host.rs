//! A small host: packs a scene, and drives its instances by variable name.
//!
//! A call gives `Err` with the message that the FMU logged for it.

use std::{
    cell::RefCell,
    ffi::CString,
    fs,
    path::Path,
    process::Command,
    sync::{LazyLock, Once},
};

use fmi::{
    CS, ME,
    fmi2::{
        Fmi2Error, Fmi2Status,
        import::Fmi2Import,
        instance::{CoSimulation, Common, FmuState, Instance as Imported},
        schema::{Causality, Fmi2ModelDescription, ScalarVariable, ScalarVariableElement},
    },
    traits::{FmiImport, FmiStatus, InstanceTag},
};

/// The stock wheel rig, packed once.
pub static RIG: LazyLock<Fmu> = LazyLock::new(|| Fmu::pack("wheel-rig", &[]));

/// A scene of a user's, whose motion has a closed form.
pub static CART: LazyLock<Fmu> = LazyLock::new(|| Fmu::pack_text(include_str!("cart.toml")));

/// The bytes of an `.fmu` file.
pub struct Fmu(pub Vec<u8>);

impl Fmu {
    /// Runs `terrafmu pack` on a stock scene or a file, with a `--set` for each `NAME=VALUE`.
    pub fn pack(scene: impl AsRef<Path>, settings: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("packed.fmu");
        let mut command = Command::new(env!("CARGO_BIN_EXE_terrafmu"));
        command.arg("pack").arg(scene.as_ref()).arg("-o").arg(&file);
        let output = command.args(settings.iter().flat_map(|setting| ["--set", setting])).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self(fs::read(file).unwrap())
    }

    pub fn pack_text(scene_text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("scene.toml");
        fs::write(&file, scene_text).unwrap();
        Self::pack(file, &[])
    }

    /// Unzips it into a folder that lasts as long as the result.
    pub fn unpack(&self) -> Unpacked {
        listen();
        Unpacked(fmi::import::new(std::io::Cursor::new(&self.0)).unwrap())
    }
}

pub struct Unpacked(pub Fmi2Import);

impl Unpacked {
    pub fn description(&self) -> &Fmi2ModelDescription {
        self.0.model_description()
    }

    pub fn reference(&self, name: &str) -> u32 {
        self.description().model_variable_by_name(name).unwrap().value_reference
    }

    /// A new instance, with logging off.
    pub fn instantiate(&self) -> Instance<'_> {
        Instance { fmi: self.0.instantiate_cs("test", false, false).unwrap(), fmu: self, time: 0.0 }
    }

    /// A new instance for model exchange, with logging off.
    pub fn instantiate_me(&self) -> Instance<'_, ME> {
        Instance { fmi: self.0.instantiate_me("test", false, false).unwrap(), fmu: self, time: 0.0 }
    }

    /// A new instance with these real parameters and inputs, ready for its first step.
    pub fn start(&self, values: &[(&str, f64)]) -> Instance<'_> {
        let mut instance = self.instantiate();
        instance.set(values).unwrap();
        instance.initialize().unwrap();
        instance
    }
}

pub struct Instance<'a, Interface = CS> {
    /// For the calls that have no method here; wrap them in [`outcome`].
    pub fmi: Imported<Interface>,
    /// The next communication point or event, s.
    pub time: f64,
    fmu: &'a Unpacked,
}

impl Instance<'_> {
    pub fn step(&mut self, size: f64) -> Result<(), String> {
        outcome(self.fmi.do_step(self.time, size, true))?;
        self.time += size;
        Ok(())
    }

    /// Takes `count` steps, and gives the bits of every output and local after each.
    pub fn trace(&mut self, count: usize, size: f64) -> Vec<Vec<u64>> {
        let mut step = || {
            self.step(size).unwrap();
            self.output_bits()
        };
        (0..count).map(|_| step()).collect()
    }
}

impl<Interface: InstanceTag> Instance<'_, Interface> {
    /// Sets up an experiment from `self.time` with no end, and passes through initialisation.
    pub fn initialize(&mut self) -> Result<(), String> {
        outcome(self.fmi.setup_experiment(None, self.time, None))?;
        outcome(self.fmi.enter_initialization_mode())?;
        outcome(self.fmi.exit_initialization_mode())
    }

    /// Sets reals, in one call.
    pub fn set(&mut self, values: &[(&str, f64)]) -> Result<(), String> {
        let (references, values): (Vec<_>, Vec<_>) =
            values.iter().map(|&(name, value)| (self.fmu.reference(name), value)).unzip();
        outcome(self.fmi.set_real(&references, &values))
    }

    pub fn set_integer(&mut self, name: &str, value: i32) -> Result<(), String> {
        outcome(self.fmi.set_integer(&[self.fmu.reference(name)], &[value]))
    }

    pub fn set_text(&mut self, name: &str, value: &str) -> Result<(), String> {
        outcome(self.fmi.set_string(&[self.fmu.reference(name)], &[CString::new(value).unwrap()]))
    }

    pub fn try_get(&mut self, name: &str) -> Result<f64, String> {
        let mut value = [f64::NAN];
        outcome(self.fmi.get_real(&[self.fmu.reference(name)], &mut value))?;
        Ok(value[0])
    }

    pub fn get(&mut self, name: &str) -> f64 {
        self.try_get(name).unwrap()
    }

    pub fn get_integer(&mut self, name: &str) -> i32 {
        let mut value = [i32::MIN];
        outcome(self.fmi.get_integer(&[self.fmu.reference(name)], &mut value)).unwrap();
        value[0]
    }

    pub fn get_text(&mut self, name: &str) -> String {
        let mut value = [CString::default()];
        outcome(self.fmi.get_string(&[self.fmu.reference(name)], &mut value)).unwrap();
        value[0].to_str().unwrap().into()
    }

    pub fn output_bits(&mut self) -> Vec<u64> {
        let variables = self.fmu.description().get_model_variables();
        let computed =
            variables.filter(|variable| matches!(variable.causality, Causality::Output | Causality::Local));
        let bits = |variable: &ScalarVariable| match variable.elem {
            ScalarVariableElement::Integer(_) => self.get_integer(&variable.name) as u64,
            _ => self.get(&variable.name).to_bits(),
        };
        computed.map(bits).collect()
    }

    pub fn reset(&mut self) {
        outcome(self.fmi.reset()).unwrap();
        self.time = 0.0;
    }

    pub fn save(&mut self) -> Saved {
        Saved { state: self.fmi.get_fmu_state().unwrap(), time: self.time }
    }

    pub fn restore(&mut self, saved: &Saved) {
        status(self.fmi.set_fmu_state(&saved.state)).unwrap();
        self.time = saved.time;
    }

    /// The whole present state, as bytes.
    pub fn serialize(&mut self) -> Vec<u8> {
        let saved = self.save();
        self.fmi.serialize_fmu_state(&saved.state).unwrap()
    }

    /// Restores a state that was serialised at `time`.
    pub fn deserialize(&mut self, bytes: &[u8], time: f64) -> Result<(), String> {
        let state = self.fmi.deserialize_fmu_state(bytes).map_err(last_message)?;
        self.restore(&Saved { state, time });
        Ok(())
    }
}

pub struct Saved {
    pub state: FmuState,
    time: f64,
}

/// Turns `fmi2Error` into its message. Any other failure fails the test.
pub fn outcome<T>(result: Result<T, Fmi2Error>) -> Result<(), String> {
    result.map(drop).map_err(last_message)
}

pub fn status(status: impl Into<Fmi2Status>) -> Result<(), String> {
    outcome(status.into().ok())
}

fn last_message(error: Fmi2Error) -> String {
    assert!(matches!(error, Fmi2Error::Error), "the status is {error}");
    messages().pop().expect("an error is logged")
}

/// Asserts that a call was refused, with a message that holds each of `parts`.
#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, parts: &[&str]) {
    let message = result.expect_err("the call should be refused");
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} should all be in: {message}");
}

thread_local! {
    static MESSAGES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Takes what was logged on this thread since the last call, after `printf` has formatted it.
pub fn messages() -> Vec<String> {
    MESSAGES.take()
}

fn listen() {
    struct Listener;

    impl log::Log for Listener {
        fn enabled(&self, _: &log::Metadata) -> bool {
            true
        }

        fn log(&self, record: &log::Record) {
            MESSAGES.with_borrow_mut(|messages| messages.push(record.args().to_string()));
        }

        fn flush(&self) {}
    }

    // The level stays off, which silences the importer itself. It passes the FMU's messages on regardless.
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| log::set_logger(&Listener).unwrap());
}
