//! The text of `package.mo`, from the templates and a scene's variables.

use std::collections::HashMap;

use terrafmu::ports::{Guid, model_identifier};
use terrafmu::scene::{Causality, Scene, Value};

use super::members::{Member, members, type_of};
use super::syntax::{KEYWORDS, array, description, fill, list, literal, vector, words};

/// The first line, by which a later run knows that it may replace the file.
pub const MARK: &str = "// Written by `terrafmu modelica`, which replaces this file when it is run again.";

const PACKAGE: &str = include_str!("templates/package.mo");
const SIGNALS: &str = include_str!("templates/Signals.mo");
const GROUND: &str = include_str!("templates/Ground.mo");
const EXAMPLES: &str = include_str!("templates/Examples.mo");

/// The inputs of a port, and their lengths.
const MOTION: [(&str, usize); 4] =
    [("position", 3), ("orientation", 4), ("velocity", 3), ("angularVelocity", 3)];
/// The example's ports, and the parameters that it takes from each.
const EXAMPLE_PORTS: [&str; 4] = ["wheel[1]", "wheel[2]", "wheel[3]", "wheel[4]"];
const EXAMPLE_PARAMETERS: [&str; 4] = ["wheel_radius", "wheel_width", "wheel_mass", "wheel_spinInertia"];

pub struct Package {
    pub text: String,
    /// Those that a user would use.
    pub classes: Vec<&'static str>,
}

/// Whether a package of this name would hide, or be hidden by, a name that it uses.
pub fn is_reserved(name: &str) -> bool {
    [KEYWORDS, PACKAGE, SIGNALS, GROUND, EXAMPLES].into_iter().flat_map(words).any(|word| word == name)
}

pub fn package(name: &str, scene: &Scene, guid: Guid) -> Package {
    let ports: Vec<_> = scene.whole_ports().collect();
    let templates = [KEYWORDS, name, SIGNALS, if ports.is_empty() { "" } else { GROUND }];
    let built_in = |word: &&str| !["gravity", "solver_samplePeriod"].contains(word);
    let members =
        members(scene.variables(), &templates.into_iter().flat_map(words).filter(built_in).collect());

    let ground = (!ports.is_empty()).then(|| ground(&ports, &members));
    let examples = fits_example(&ports, &members).then(|| examples(&members));
    let classes = [
        ground.as_ref().map(|_| "Ground"),
        Some("Signals"),
        examples.as_ref().map(|_| "Examples.DriveAndTurn"),
    ];
    let text = fill(
        PACKAGE,
        &[
            ("MARK", MARK),
            ("PACKAGE", name),
            ("DESCRIPTION", &description(scene.description())),
            ("GROUND", &ground.unwrap_or_default()),
            ("SIGNALS", &signals(name, &members)),
            ("EXAMPLES", &examples.unwrap_or_default()),
            ("IDENTIFIER", &model_identifier(scene)),
            ("GUID", &guid.to_string()),
        ],
    );
    Package { text, classes: classes.into_iter().flatten().collect() }
}

fn signals(package: &str, members: &[Member]) -> String {
    let of = |causality| members.iter().filter(move |member| member.causality() == causality);
    let outputs: Vec<_> =
        of(Causality::Output).flat_map(|member| &member.elements).map(|each| each.reference).collect();
    let places: HashMap<_, _> = outputs.iter().zip(1..).collect();
    let results = of(Causality::Output).map(|member| {
        format!(
            "{} := {};",
            member.name,
            member.value(|element| format!("results[{}]", places[&element.reference]))
        )
    });
    let texts = of(Causality::Parameter).flat_map(Member::named_elements);
    let texts =
        texts.filter(|(each, _)| matches!(each.variable.start, Some(Value::Text(_)))).map(|(_, name)| name);
    fill(
        SIGNALS,
        &[
            ("PACKAGE", package),
            ("DECLARATIONS", &lines(4, members.iter().map(Member::declaration))),
            ("PARAMETERS", &settings(of(Causality::Parameter))),
            ("TEXTS", &vector(texts)),
            ("INPUTS", &settings(of(Causality::Input))),
            ("OUTPUTS", &vector(outputs.iter().map(usize::to_string))),
            ("OUTPUT_COUNT", &outputs.len().to_string()),
            ("RESULTS", &lines(4, results)),
        ],
    )
}

/// Two arguments: the variables' references and types, and their values as numbers.
fn settings<'a>(members: impl Iterator<Item = &'a Member<'a>>) -> String {
    let (mut variables, mut values) = (Vec::new(), Vec::new());
    for (element, name) in members.flat_map(Member::named_elements) {
        variables.extend([element.reference, type_of(element.variable).1].map(|number| number.to_string()));
        values.push(match element.variable.initial_value() {
            Value::Real(_) | Value::Integer(_) => name,
            Value::Boolean(_) => format!("if {name} then 1 else 0"),
            Value::Text(_) => "0".to_owned(),
        });
    }
    format!("{},\n        {}", array(&[values.len(), 2], &variables), vector(values))
}

fn ground(ports: &[&str], members: &[Member]) -> String {
    let mut motion = HashMap::new();
    for (row, port) in (1..).zip(ports) {
        for (array, length) in MOTION {
            motion.extend(
                (1..=length).map(|k| (format!("{port}.{array}[{k}]"), format!("port_{array}[{row}, {k}]"))),
            );
        }
    }
    let moved = members
        .iter()
        .filter(|member| member.elements.iter().any(|each| motion.contains_key(&each.variable.name)));
    let modifiers = moved.map(|member| {
        let value = member.value(|each| {
            motion
                .get(&each.variable.name)
                .cloned()
                .unwrap_or_else(|| literal(&each.variable.initial_value()))
        });
        format!("final {} = {value},", member.name)
    });
    let names: HashMap<_, _> = members
        .iter()
        .flat_map(Member::named_elements)
        .map(|(each, name)| (&each.variable.name, name))
        .collect();
    let by_port = |array| {
        vector(
            ports.iter().map(|port| vector((1..=3).map(|k| names[&format!("{port}.{array}[{k}]")].clone()))),
        )
    };
    fill(
        GROUND,
        &[
            ("MOTION", &lines(6, modifiers)),
            ("FORCE", &by_port("force")),
            ("TORQUE", &by_port("torque")),
            ("PORT_COUNT", &ports.len().to_string()),
            ("PORT_NAMES", &list(ports)),
        ],
    )
}

fn fits_example(ports: &[&str], members: &[Member]) -> bool {
    let has = |name| {
        let is_four = |member: &Member| {
            member.named_elements().map(|(_, name)| name).eq((1..=4).map(|i| format!("{name}[{i}]")))
        };
        members.iter().any(|member| member.causality() == Causality::Parameter && is_four(member))
    };
    ports == EXAMPLE_PORTS && EXAMPLE_PARAMETERS.into_iter().all(has)
}

/// The example's world has the scene's gravity.
fn examples(members: &[Member]) -> String {
    let gravity =
        members.iter().filter(|member| member.name == "gravity").flat_map(|member| &member.elements);
    let gravity: Vec<_> = gravity.map(|element| element.variable.initial_value().number()).collect();
    let size = gravity.iter().map(|part| part * part).sum::<f64>().sqrt();
    let down = if size > 0.0 {
        [gravity[0], gravity[2], -gravity[1]].map(|part| part / size + 0.0)
    } else {
        [0.0, -1.0, 0.0]
    };
    let real = |number| literal(&Value::Real(number));
    fill(EXAMPLES, &[("GRAVITY", &real(size)), ("DOWN", &vector(down.map(real)))])
}

fn lines(indent: usize, lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| format!("{:indent$}{line}", "")).collect::<Vec<_>>().join("\n")
}
