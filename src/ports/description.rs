//! `modelDescription.xml`, written from a scene's variables (FMI 2.0, sections 2.2, 3.3 and 4.3).

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use quick_xml::{
    ElementWriter,
    events::{BytesDecl, Event},
};

use super::{
    Guid, LogCategory, ValueType,
    identity::GENERATION_TOOL,
    model_identifier,
    units::{BASE_UNITS, Unit},
};
use crate::scene::{Causality, Scene, Value, Variable};

type Xml = quick_xml::Writer<Vec<u8>>;

/// Each interface, with the capability flags that are true of it alone. Flags not named default to false.
const INTERFACES: [(&str, &[&str]); 2] = [
    ("ModelExchange", &["completedIntegratorStepNotNeeded"]),
    ("CoSimulation", &["canHandleVariableCommunicationStepSize", "canInterpolateInputs"]),
];
const SHARED_CAPABILITIES: [&str; 3] =
    ["canNotUseMemoryManagementFunctions", "canGetAndSetFMUstate", "canSerializeFMUstate"];

/// The model description of the FMU that holds `scene`. It has no date, so packing is reproducible.
pub fn model_description(scene: &Scene, guid: Guid) -> String {
    let mut xml = Xml::new_with_indent(Vec::new(), ' ', 2);
    write_document(&mut xml, scene, guid).expect("writing to memory cannot fail");
    String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
}

fn write_document(xml: &mut Xml, scene: &Scene, guid: Guid) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("fmiModelDescription")
        .text("fmiVersion", "2.0")
        .text("modelName", scene.name())
        .text("guid", guid.to_string())
        .text("description", scene.description())
        .text("generationTool", GENERATION_TOOL)
        .text("variableNamingConvention", "structured")
        .text("numberOfEventIndicators", "0")
        .write_inner_content(|xml| {
            for (interface, capabilities) in INTERFACES {
                xml.create_element(interface)
                    .text("modelIdentifier", model_identifier(scene))
                    .with_attributes(
                        capabilities.iter().chain(&SHARED_CAPABILITIES).map(|&flag| (flag, "true")),
                    )
                    .write_empty()?;
            }
            write_list(xml, "UnitDefinitions", units_of(scene), write_unit)?;
            write_list(xml, "LogCategories", LogCategory::DECLARED, write_category)?;
            write_default_experiment(xml, scene)?;
            write_list(xml, "ModelVariables", scene.variables().iter().enumerate(), write_variable)?;
            write_structure(xml, scene)
        })?;
    Ok(())
}

/// An element with a child per item, or nothing, since the schema has no empty lists.
fn write_list<T>(
    xml: &mut Xml,
    name: &str,
    items: impl IntoIterator<Item = T>,
    write_item: fn(&mut Xml, T) -> io::Result<()>,
) -> io::Result<()> {
    let mut items = items.into_iter().peekable();
    if items.peek().is_some() {
        xml.create_element(name)
            .write_inner_content(|xml| items.try_for_each(|item| write_item(xml, item)))?;
    }
    Ok(())
}

/// Each unit in use, with its display units.
fn units_of(scene: &Scene) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut units = BTreeMap::<_, BTreeSet<_>>::new();
    for variable in scene.variables().iter().filter(|v| ValueType::of_variable(v) == ValueType::Real) {
        units.entry(variable.unit.as_str()).or_default().extend(display_unit(variable));
    }
    units
}

fn display_factor(unit: &str, display_unit: &str) -> Option<f64> {
    Unit::parse(unit)?.factor_to(Unit::parse(display_unit)?)
}

/// A display unit is declared only if its factor is known: a wrong one would mislead.
fn display_unit(variable: &Variable) -> Option<&str> {
    variable.display_unit.as_deref().filter(|name| display_factor(&variable.unit, name).is_some())
}

/// A unit with an unknown symbol is declared by its name alone, as the standard allows.
fn write_unit(xml: &mut Xml, (name, display_units): (&str, BTreeSet<&str>)) -> io::Result<()> {
    let element = xml.create_element("Unit").text("name", name);
    let Some(unit) = Unit::parse(name) else { return element.write_empty().map(drop) };
    element.write_inner_content(|xml| {
        let exponents = BASE_UNITS.into_iter().zip(unit.exponents).filter(|&(_, exponent)| exponent != 0);
        exponents
            .fold(xml.create_element("BaseUnit"), |element, (base, exponent)| {
                element.text(base, exponent.to_string())
            })
            .maybe("factor", (unit.factor != 1.0).then(|| number(unit.factor)))
            .write_empty()?;
        for display_unit in display_units {
            xml.create_element("DisplayUnit")
                .text("name", display_unit)
                .maybe("factor", display_factor(name, display_unit).map(number))
                .write_empty()?;
        }
        Ok(())
    })?;
    Ok(())
}

fn write_category(xml: &mut Xml, category: LogCategory) -> io::Result<()> {
    let element = xml.create_element("Category").text("name", category.name());
    element.text("description", category.description()).write_empty().map(drop)
}

fn write_default_experiment(xml: &mut Xml, scene: &Scene) -> io::Result<()> {
    let experiment = scene.default_experiment();
    xml.create_element("DefaultExperiment")
        .text("startTime", number(0.0))
        .text("stopTime", number(experiment.stop_time))
        .text("stepSize", number(experiment.step_size))
        .write_empty()
        .map(drop)
}

fn write_variable(xml: &mut Xml, (reference, variable): (usize, &Variable)) -> io::Result<()> {
    let value_type = ValueType::of_variable(variable);
    let changing = if value_type == ValueType::Real { "continuous" } else { "discrete" };
    let (causality, variability) = match variable.causality {
        Causality::Parameter if variable.is_tunable => ("parameter", "tunable"),
        Causality::Parameter => ("parameter", "fixed"),
        Causality::Input => ("input", changing),
        Causality::Output => ("output", changing),
        Causality::Local => ("local", changing),
    };
    xml.create_element("ScalarVariable")
        .text("name", &variable.name)
        .text("valueReference", reference.to_string())
        .text("description", &variable.description)
        .text("causality", causality)
        .text("variability", variability)
        .write_inner_content(|xml| write_type(xml, variable, value_type))
        .map(drop)
}

/// The schema gives a unit only to reals, and a range only to numbers.
fn write_type(xml: &mut Xml, variable: &Variable, value_type: ValueType) -> io::Result<()> {
    let element = xml.create_element(value_type.name());
    let [min, max] = [variable.min, variable.max].map(|bound| bound.filter(|bound| bound.is_finite()));
    let element = match value_type {
        ValueType::Real => element
            .text("unit", &variable.unit)
            .maybe("displayUnit", display_unit(variable))
            .maybe("min", min.map(number))
            .maybe("max", max.map(number)),
        ValueType::Integer => element
            .maybe("min", min.map(|min| (min.ceil() as i32).to_string()))
            .maybe("max", max.map(|max| (max.floor() as i32).to_string())),
        ValueType::Boolean | ValueType::String => element,
    };
    let start = variable.start.as_ref().map(|start| match start {
        Value::Real(value) => number(*value),
        Value::Integer(value) => value.to_string(),
        Value::Boolean(value) => value.to_string(),
        Value::Text(value) => value.clone(),
    });
    element.maybe("start", start).write_empty().map(drop)
}

/// The outputs are also the initial unknowns, as nothing else is calculated and exposed.
fn write_structure(xml: &mut Xml, scene: &Scene) -> io::Result<()> {
    let outputs = (1..)
        .zip(scene.variables())
        .filter(|(_, v)| v.causality == Causality::Output)
        .map(|(index, _)| index);
    xml.create_element("ModelStructure")
        .write_inner_content(|xml| {
            write_list(xml, "Outputs", outputs.clone(), write_unknown)?;
            write_list(xml, "InitialUnknowns", outputs, write_unknown)
        })
        .map(drop)
}

/// To leave the dependencies out would mean "on everything", and hosts would see algebraic loops.
fn write_unknown(xml: &mut Xml, index_from_one: usize) -> io::Result<()> {
    let element = xml.create_element("Unknown").text("index", index_from_one.to_string());
    element.text("dependencies", "").write_empty().map(drop)
}

/// The shortest text that reads back as the same bits.
fn number(value: f64) -> String {
    format!("{value:?}")
}

trait Attributes: Sized {
    /// Adds an attribute that may hold any text.
    fn text(self, name: &str, value: impl AsRef<str>) -> Self;

    fn maybe(self, name: &str, value: Option<impl AsRef<str>>) -> Self {
        match value {
            Some(value) => self.text(name, value),
            None => self,
        }
    }
}

impl Attributes for ElementWriter<'_, Vec<u8>> {
    fn text(self, name: &str, value: impl AsRef<str>) -> Self {
        // XML 1.0 has no way to write these, escaped or not.
        let is_illegal =
            |c| matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        self.with_attribute((name, value.as_ref().replace(is_illegal, "\u{fffd}").as_str()))
    }
}
