//! A scene's variables as the components of a Modelica class.
//!
//! `soil.cohesion` becomes `soil_cohesion`, and all of `wheel[i].force[k]` become the array `wheel_force[i, k]`.
//! Where that name is taken, or the elements are no full array of like variables, each keeps its own name as a
//! quoted identifier, such as `'wheel[2].force'`.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use terrafmu::scene::{Causality, Value, Variable};

use super::syntax::{array, description, list, literal, string, subscripts};

/// A scalar or an array.
pub struct Member<'a> {
    pub name: String,
    dimensions: Vec<usize>,
    /// In row-major order.
    pub elements: Vec<Element<'a>>,
}

#[derive(Clone)]
pub struct Element<'a> {
    pub reference: usize,
    pub variable: &'a Variable,
    indices: Vec<usize>,
}

/// The members for all but the local variables. None has a name in `taken`.
pub fn members<'a>(variables: &'a [Variable], taken: &HashSet<&str>) -> Vec<Member<'a>> {
    let mut groups = Vec::<(String, Vec<Element>)>::new();
    let mut places = HashMap::new();
    for (reference, variable) in variables.iter().enumerate().filter(|(_, v)| v.causality != Causality::Local)
    {
        let parts = || variable.name.split(['[', ']']);
        let name = parts().step_by(2).collect::<String>().replace('.', "_");
        let indices = parts().skip(1).step_by(2).flat_map(|indices| indices.split(','));
        let indices = indices.map(|index| index.parse().unwrap_or(usize::MAX)).collect();
        let element = Element { reference, variable, indices };
        // The scene's own `solver_step` must leave the built-in one its name, which the templates use.
        let is_rival = |&place: &usize| outline(groups[place].1[0].variable) != outline(variable);
        let name = if places.get(&name).is_some_and(is_rival) { quoted(variable) } else { name };
        let place = *places.entry(name.clone()).or_insert(groups.len());
        if place == groups.len() {
            groups.push((name, Vec::new()));
        }
        groups[place].1.push(element);
    }
    groups.into_iter().flat_map(|(name, elements)| gather(name, elements, taken)).collect()
}

/// A Modelica parameter cannot change during a run, so a tunable one becomes an input.
fn causality(variable: &Variable) -> Causality {
    if variable.is_tunable { Causality::Input } else { variable.causality }
}

/// A name without the numbers in its brackets.
fn outline(variable: &Variable) -> Vec<&str> {
    variable.name.split(['[', ']']).step_by(2).collect()
}

fn quoted(variable: &Variable) -> String {
    format!("'{}'", variable.name)
}

fn gather<'a>(name: String, mut elements: Vec<Element<'a>>, taken: &HashSet<&str>) -> Vec<Member<'a>> {
    elements.sort_by(|a, b| a.indices.cmp(&b.indices));
    let dimensions = elements[elements.len() - 1].indices.clone();
    let kind = |v: &'a Variable| (causality(v), discriminant(&v.initial_value()), &v.unit, v.min, v.max);
    let fits = |element: &Element<'a>| {
        kind(element.variable) == kind(elements[0].variable)
            && element.indices.len() == dimensions.len()
            && element.indices.iter().zip(&dimensions).all(|(index, length)| index <= length)
    };
    let size = dimensions.iter().try_fold(1_usize, |size, &length| size.checked_mul(length));
    let is_free = !taken.contains(name.as_str()) && !name.starts_with('\'');
    if is_free && size == Some(elements.len()) && elements.iter().all(fits) {
        return vec![Member { name, dimensions, elements }];
    }
    let alone = |element: Element<'a>| Member {
        name: quoted(element.variable),
        dimensions: Vec::new(),
        elements: vec![Element { indices: Vec::new(), ..element }],
    };
    elements.into_iter().map(alone).collect()
}

impl<'a> Member<'a> {
    pub fn causality(&self) -> Causality {
        causality(self.elements[0].variable)
    }

    /// Each element, with the expression that names it.
    pub fn named_elements(&self) -> impl Iterator<Item = (&Element<'a>, String)> {
        self.elements.iter().map(|element| (element, self.name.clone() + &subscripts(&element.indices)))
    }

    /// A value for the whole, from one for each element.
    pub fn value(&self, of_element: impl Fn(&Element) -> String) -> String {
        array(&self.dimensions, &self.elements.iter().map(of_element).collect::<Vec<_>>())
    }

    /// A parameter or an input is bound to its start value.
    pub fn declaration(&self) -> String {
        let first = self.elements[0].variable;
        let (prefix, tab) = match self.causality() {
            Causality::Parameter => ("parameter", "General"),
            Causality::Input => ("input", "Inputs"),
            Causality::Output | Causality::Local => ("output", ""),
        };
        let (type_name, name, dimensions) = (type_of(first).0, &self.name, subscripts(&self.dimensions));
        let head = format!("{prefix} {type_name} {name}{dimensions}{}", self.attributes());
        let text = description(&self.shared_description());
        if first.start.is_none() {
            return format!("{head} {text};");
        }
        let start = self.value(|element| literal(&element.variable.initial_value()));
        let group = string(first.name.split_once(['.', '[']).map_or("Scene", |(group, _)| group));
        format!("{head} = {start}\n      {text} annotation(Dialog(tab = \"{tab}\", group = {group}));")
    }

    fn attributes(&self) -> String {
        let first = self.elements[0].variable;
        let is_real = matches!(first.initial_value(), Value::Real(_));
        let bound = |bound: Option<f64>, round: fn(f64) -> f64| {
            let value =
                |bound| if is_real { Value::Real(bound) } else { Value::Integer(round(bound) as i32) };
            bound.filter(|bound| bound.is_finite()).map(|bound| literal(&value(bound)))
        };
        let attributes = [
            ("unit", is_real.then(|| string(&first.unit))),
            ("displayUnit", first.display_unit.as_deref().filter(|_| is_real).map(string)),
            ("min", bound(first.min, f64::ceil)),
            ("max", bound(first.max, f64::floor)),
        ];
        let each = if self.dimensions.is_empty() { "" } else { "each " };
        let given = list(
            attributes.iter().filter_map(|(key, value)| Some(format!("{each}{key} = {}", value.as_ref()?))),
        );
        if given.is_empty() { given } else { format!("({given})") }
    }

    /// What the elements' descriptions share before a colon, or else each different one.
    fn shared_description(&self) -> String {
        let mut texts: Vec<_> = self.elements.iter().map(|each| each.variable.description.as_str()).collect();
        texts.dedup();
        let stem = texts[0].rsplit_once(':').map(|(stem, _)| stem);
        let is_shared = |stem: &&str| texts.len() > 1 && texts.iter().all(|text| text.starts_with(stem));
        stem.filter(is_shared).map_or_else(|| texts.join("; "), str::to_owned)
    }
}

/// A variable's type in Modelica, and its number in `terrafmu.c`.
pub fn type_of(variable: &Variable) -> (&'static str, usize) {
    match variable.initial_value() {
        Value::Real(_) => ("Real", 0),
        Value::Integer(_) => ("Integer", 1),
        Value::Boolean(_) => ("Boolean", 2),
        Value::Text(_) => ("String", 3),
    }
}
