//! What goes wrong with scenes, soils and the values given to them.

use std::fmt;

use crate::world::WorldError;

/// The most characters of a user's text that a message repeats.
const LONGEST_QUOTE: usize = 80;
/// Up to this many names are listed when none is near.
const LONGEST_LIST: usize = 16;

/// A line of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The file's name, as it was given.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

/// Why a scene, a soil, a value or a step was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SceneError {
    /// Something written in a file is wrong.
    #[error("{0}: {1}")]
    File(Place, String),
    /// A name or a value that the caller gave is wrong.
    #[error("{0}")]
    Value(String),
    /// The world could not be made, stepped or restored.
    #[error(transparent)]
    World(#[from] WorldError),
}

impl SceneError {
    /// Blames a line of a file for a wrong value.
    pub(super) fn at(self, place: Place) -> Self {
        match self {
            Self::Value(message) => Self::File(place, message),
            other => other,
        }
    }

    pub(super) fn without_place(self) -> Self {
        match self {
            Self::File(_, message) => Self::Value(message),
            other => other,
        }
    }
}

/// A user's text for a message: in quotes, on one line, and cut short.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A number for a message, with an exponent if it would otherwise be long.
pub(super) fn readable(number: f64) -> String {
    if number == 0.0 || (1e-4..1e6).contains(&number.abs()) {
        number.to_string()
    } else {
        format!("{number:e}")
    }
}

/// Says that `name` is no known `kind`, and offers the nearest name or else all of them.
pub(super) fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let problem = format!("unknown {kind} {}", quoted(name));
    match nearest(name, &known) {
        Some(near) => format!("{problem}; did you mean {near}?"),
        None if (1..=LONGEST_LIST).contains(&known.len()) => {
            format!("{problem}; use one of {}", known.join(", "))
        }
        None => problem,
    }
}

/// The most similar name, whatever the case. The last part of a dotted name also counts.
fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    const LEAST_SIMILARITY: f64 = 0.6;
    let name = name.chars().take(LONGEST_QUOTE).collect::<String>().to_lowercase();
    let similarity = |other: &str| strsim::normalized_damerau_levenshtein(&name, &other.to_lowercase());
    let scored = known.iter().map(|&other| {
        let last_part = other.rsplit('.').next().unwrap_or(other);
        (similarity(other).max(0.9 * similarity(last_part)), other)
    });
    scored
        .filter(|(score, _)| *score >= LEAST_SIMILARITY)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}
