//! Running a scene by the names of its variables.

use std::sync::Arc;

use terrafmu::scene::{Scene, SceneError, Simulation, Value, stock_scenes, with_wheels};

pub fn stock(scene: &str) -> &'static str {
    stock_scenes().iter().find(|(name, _)| *name == scene).unwrap().1
}

pub fn wheel_rig() -> &'static str {
    stock("wheel-rig")
}

/// A stock scene with one wheel, and more text at its end.
pub fn one_wheel(scene: &str, extra: &str) -> String {
    with_wheels(stock(scene), scene, 1).unwrap() + extra
}

pub struct Run {
    pub scene: Arc<Scene>,
    pub values: Vec<Value>,
    pub simulation: Simulation,
}

impl Run {
    /// `settings` is a list of `name=value`, separated by spaces.
    pub fn try_new(text: &str, settings: &str) -> Result<Self, SceneError> {
        let scene = Arc::new(Scene::parse(text, "test.toml")?);
        let mut values = scene.start_values();
        set(&scene, &mut values, settings)?;
        Ok(Self { simulation: Simulation::new(&scene, &values)?, scene, values })
    }

    pub fn new(text: &str, settings: &str) -> Self {
        Self::try_new(text, settings).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn set(&mut self, settings: &str) {
        set(&self.scene, &mut self.values, settings).unwrap();
    }

    pub fn advance(&mut self, duration: f64) {
        self.simulation.advance(duration, &self.values, &[]).unwrap();
    }

    pub fn get(&self, name: &str) -> f64 {
        self.simulation.read(self.scene.find(name).unwrap(), &self.values).number()
    }

    /// The means of some outputs over `count` steps.
    pub fn means<const N: usize>(&mut self, names: [&str; N], step: f64, count: u32) -> [f64; N] {
        let mut means = [0.0; N];
        for _ in 0..count {
            self.advance(step);
            means = std::array::from_fn(|index| means[index] + self.get(names[index]) / f64::from(count));
        }
        means
    }

    /// Every variable's value.
    pub fn all(&self) -> Vec<Value> {
        (0..self.values.len()).map(|index| self.simulation.read(index, &self.values)).collect()
    }

    #[track_caller]
    pub fn assert_near(&self, name: &str, expected: f64, tolerance: f64) {
        let actual = self.get(name);
        assert!((actual - expected).abs() <= tolerance, "{name} is {actual}, not {expected} +- {tolerance}");
    }
}

fn set(scene: &Scene, values: &mut [Value], settings: &str) -> Result<(), SceneError> {
    for (name, text) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
        let index = scene.find(name)?;
        values[index] = scene.variables()[index].parse(text)?;
    }
    Ok(())
}

/// Requires an error whose message holds all of `parts`.
#[track_caller]
pub fn assert_refused<T>(result: Result<T, SceneError>, parts: &[&str]) {
    let Err(error) = result else { panic!("no error, where one should say {parts:?}") };
    let message = error.to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "`{message}` should say {parts:?}");
}
