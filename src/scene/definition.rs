//! A scene file, read, checked and compiled.

use super::built_in::{self, Settings};
use super::declarations::{self, as_expression};
use super::error::SceneError;
use super::expression::Expression;
use super::file::{Field, File};
use super::machine::{MachinePlan, MachineTables};
use super::roads::{self, RoadPlan};
use super::scope::Scope;
use super::sensor::Sensor;
use super::solid::{self, SolidPlan};
use super::start::{self, StartValues};
use super::variable::{Causality, Value, Variable};
use super::wheels;
use crate::mechanism::Hosting;
use crate::world::Setup;

const KEYS: [&str; 14] = [
    "name",
    "description",
    wheels::KEY,
    "experiment",
    "parameters",
    "inputs",
    "definitions",
    "bodies",
    "shapes",
    "joints",
    roads::SECTION,
    solid::SECTION,
    "outputs",
    start::SECTION,
];
const LONGEST_SCENE_NAME: usize = 64;

/// The run that a host makes when it is told nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experiment {
    /// When it ends, s.
    pub stop_time: f64,
    /// Its communication step, s.
    pub step_size: f64,
}

impl Experiment {
    fn read(root: &Field) -> Result<Self, SceneError> {
        let table = root.get("experiment");
        table.iter().try_for_each(|table| table.allow(&["stopTime", "stepSize"]))?;
        let time = |key, default| {
            let Some(field) = table.as_ref().and_then(|table| table.get(key)) else { return Ok(default) };
            let rule = Variable::new(&field.path, Causality::Parameter, "s", "").within([1e-6, 1e6]);
            rule.read(&field).map(|value| value.number())
        };
        Ok(Self { stop_time: time("stopTime", 4.0)?, step_size: time("stepSize", 0.01)? })
    }
}

/// A machine on soil, and the variables through which the outside sees it.
#[derive(Debug)]
pub struct Scene {
    name: String,
    description: String,
    experiment: Experiment,
    variables: Vec<Variable>,
    /// What `[start]` lists. It is already part of `variables`.
    listed_starts: StartValues,
    /// The expressions of the last variables.
    outputs: Vec<Expression>,
    pub(super) sensors: Vec<Sensor>,
    pub(super) machine: MachinePlan,
    roads: Vec<RoadPlan>,
    pub(super) solid: Option<SolidPlan>,
    wheels: usize,
}

/// What a scene becomes for one set of values.
pub(super) struct Configuration {
    pub setup: Setup,
    pub threads: usize,
    /// Each variable as expressions see it, with the soil's preset applied.
    pub numbers: Vec<f64>,
}

impl Scene {
    /// Reads a scene file, and checks that it can be built at its start values. `file_name` is used in errors.
    pub fn parse(text: &str, file_name: &str) -> Result<Self, SceneError> {
        Self::read(&File::parse(text, file_name)?)
    }

    fn read(file: &File) -> Result<Self, SceneError> {
        let root = file.root(&KEYS)?;
        let name = read_name(&root.require("name")?)?;
        let tables = MachineTables::new(&root)?;
        let experiment = Experiment::read(&root)?;
        let mut variables = built_in::variables(experiment.step_size)?;
        let built_in =
            variables.iter().enumerate().map(|(index, each)| (each.name.clone(), as_expression(index, each)));
        let wheels = wheels::count(&root)?;
        let count = (wheels > 0).then(|| (wheels::KEY.to_owned(), Some(Expression::number(wheels as f64))));
        let mut scope = Scope::new(tables.names()?, built_in.chain(count));

        declarations::read_settable(&root, &mut variables, &mut scope)?;
        tables.declare_inputs(&mut variables, &mut scope)?;
        declarations::read_definitions(&root, &mut scope)?;
        let machine = tables.read(&variables, &mut scope)?;
        let roads = RoadPlan::read_all(&root, &mut scope)?;
        let solid = SolidPlan::read(&root, &mut scope)?;
        let mut outputs = tables.declare_outputs(&mut variables, &mut scope)?;
        declarations::read_outputs(&root, &mut variables, &mut scope, &mut outputs)?;
        let listed_starts = start::read(&root, &variables)?;
        for (&index, value) in &listed_starts {
            variables[index].start = Some(value.clone());
        }
        for (index, number) in machine.port_starts(&declarations::start_numbers(&variables))? {
            if !listed_starts.contains_key(&index) {
                variables[index].start = Some(Value::Real(number));
            }
        }

        let description = root.optional_text("description")?.unwrap_or_default().to_owned();
        let sensors = scope.sensors;
        let scene = Self {
            name,
            description,
            experiment,
            variables,
            listed_starts,
            outputs,
            sensors,
            machine,
            roads,
            solid,
            wheels,
        };
        scene.configure(&scene.start_values()).map_err(|error| error.at(start::place(&root)))?;
        Ok(scene)
    }

    /// The scene's name: ASCII letters, digits, hyphens and underscores.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the file says of the scene.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// How often its entries with `[i]` are repeated, or 0 if it has no `wheels`.
    pub fn wheels(&self) -> usize {
        self.wheels
    }

    /// The names of the bodies with `host = true`.
    pub fn whole_ports(&self) -> impl Iterator<Item = &str> {
        let whole = self.machine.ports.iter().filter(|port| port.plan.hosting() == Hosting::Whole);
        whole.map(|port| port.name.as_str())
    }

    /// The run that shows what the scene does.
    pub fn default_experiment(&self) -> Experiment {
        self.experiment
    }

    /// The value of `solver.samplePeriod` among `values`, s.
    pub fn sample_period(&self, values: &[Value]) -> f64 {
        values[built_in::SAMPLE_PERIOD].number()
    }

    /// The built-in variables, then the scene's parameters, inputs and outputs in the file's order.
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// Each variable's [`Variable::initial_value`].
    pub fn start_values(&self) -> Vec<Value> {
        self.variables.iter().map(Variable::initial_value).collect()
    }

    /// The index of a variable. The error suggests the nearest name.
    pub fn find(&self, name: &str) -> Result<usize, SceneError> {
        start::find(&self.variables, name)
    }

    /// The expression of the output that is variable `index`.
    pub(super) fn output(&self, index: usize) -> &Expression {
        &self.outputs[index + self.outputs.len() - self.variables.len()]
    }

    /// Checks that there is a value for each variable, and that those of the chosen variables are allowed.
    pub(super) fn check(&self, is_chosen: fn(&Variable) -> bool, values: &[Value]) -> Result<(), SceneError> {
        if values.len() != self.variables.len() {
            let (given, wanted) = (values.len(), self.variables.len());
            return Err(SceneError::Value(format!("{given} values were given for {wanted} variables")));
        }
        let mut pairs = self.variables.iter().zip(values).filter(|(variable, _)| is_chosen(variable));
        pairs.try_for_each(|(variable, value)| variable.check(value))
    }

    pub(super) fn configure(&self, values: &[Value]) -> Result<Configuration, SceneError> {
        self.check(Variable::is_fixed, values)?;
        self.check(Variable::is_drivable, values)?;
        let mut values = values.to_vec();
        built_in::apply_preset(&self.variables, &mut values)?;
        let Settings { soil, terrain, step, gravity, threads } = Settings::new(&values)?;

        let settable = self.variables.iter().zip(&values);
        let numbers: Vec<_> =
            settable.map(|(each, value)| if each.start.is_some() { value.number() } else { 0.0 }).collect();
        let colliders = self.machine.colliders(&numbers)?;
        let mechanism = self.machine.mechanism(&numbers, &colliders)?;
        let collisions = self.machine.collisions(&numbers)?;
        let roads = self.roads.iter().map(|road| road.build(&numbers)).collect::<Result<_, _>>()?;
        let own = self.solid.as_ref().map(|solid| solid.build(&numbers)).transpose()?;
        let solid = match (own, built_in::bed(&values, &terrain, &colliders)) {
            (Some(_), Some(_)) => {
                return Err(SceneError::Value("bed.length must be 0 in a scene with a [solid]".into()));
            }
            (own, bed) => own.or(bed),
        };
        if solid.is_some() && !self.roads.is_empty() {
            return Err(SceneError::Value(
                "roads lie in the terrain, so a scene with a bed or a [solid] can have none".into(),
            ));
        }
        Ok(Configuration {
            setup: Setup { gravity, step, mechanism, colliders, collisions, soil, terrain, roads, solid },
            threads,
            numbers,
        })
    }
}

fn read_name(field: &Field) -> Result<String, SceneError> {
    let name = field.text()?.trim();
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    if is_plain && (1..=LONGEST_SCENE_NAME).contains(&name.len()) {
        Ok(name.to_owned())
    } else {
        Err(field
            .expected(&format!("1 to {LONGEST_SCENE_NAME} ASCII letters, digits, hyphens and underscores")))
    }
}

/// The text of a scene with other start values. Of two values for one name, the later counts.
///
/// The result has been checked to parse.
pub fn with_start_values(text: &str, values: &[(impl AsRef<str>, Value)]) -> Result<String, SceneError> {
    let file = File::parse(text, "scene")?;
    let scene = Scene::read(&file)?;
    if values.is_empty() {
        return Ok(text.to_owned());
    }
    let table = start::changed(&scene.listed_starts, values, &scene.variables)?;
    let mut document = file.into_document();
    document.remove(start::SECTION);
    document.insert(start::SECTION, table.into());
    let text = document.to_string();
    // The lines of the new text are none that the user wrote.
    Scene::parse(&text, scene.name()).map_err(SceneError::without_place)?;
    Ok(text)
}
