//! Modelica's literals and identifiers.

use terrafmu::scene::Value;

/// Words that no identifier may be (Modelica 3.6, section 2.3.3).
pub const KEYWORDS: &str = "algorithm and annotation block break class connect connector constant constrainedby \
    der discrete each else elseif elsewhen encapsulated end enumeration equation expandable extends external false \
    final flow for function if import impure in initial inner input loop model not operator or outer output package \
    parameter partial protected public pure record redeclare replaceable return stream then true type when while \
    within Real Integer Boolean String time";

/// A string literal that holds any text. Control characters become spaces.
pub fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " "))
}

/// A description string. Tools show one that begins with `<html>` as markup.
pub fn description(text: &str) -> String {
    let is_markup = text.trim_start().to_ascii_lowercase().starts_with("<html");
    string(&if is_markup { format!("'{text}'") } else { text.to_owned() })
}

/// A real reads back as the same bits.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Real(real) => format!("{real:?}"),
        Value::Text(text) => string(text),
        Value::Integer(_) | Value::Boolean(_) => value.to_string(),
    }
}

/// An array with these dimensions, from its elements in row-major order. With none it is the one element.
pub fn array(dimensions: &[usize], elements: &[String]) -> String {
    let [length, inner @ ..] = dimensions else { return elements.concat() };
    if *length == 0 {
        return format!("fill(0, {})", list(dimensions));
    }
    format!("{{{}}}", list(elements.chunks(elements.len() / length).map(|row| array(inner, row))))
}

pub fn vector(elements: impl IntoIterator<Item = String>) -> String {
    let elements: Vec<_> = elements.into_iter().collect();
    array(&[elements.len()], &elements)
}

/// `[2, 3]`, or nothing for a scalar.
pub fn subscripts(numbers: &[usize]) -> String {
    if numbers.is_empty() { String::new() } else { format!("[{}]", list(numbers)) }
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The words of a template, outside its strings and comments.
pub fn words(template: &str) -> impl Iterator<Item = &str> {
    let code = template.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split('"').step_by(2)).flat_map(|part| part.split(|c| !is_in_word(c)))
}

pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Replaces each `$KEY$` of a template, in one pass, so that a value is never taken for a key.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |key| values.iter().find(|(name, _)| *name == key).expect("every key has a value").1;
    template
        .split('$')
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { part } else { value(part) })
        .collect()
}
