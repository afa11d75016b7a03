//! `wheels = N`, which repeats each entry that has `[i]` in its name.

use super::error::SceneError;
use super::file::{Field, File};

pub(super) const KEY: &str = "wheels";
/// What stands for a wheel's number in a name.
pub const EACH_WHEEL: &str = "[i]";
const MOST_WHEELS: usize = 16;

/// The scene's number of wheels, or 0 if it gives none.
pub(super) fn count(root: &Field) -> Result<usize, SceneError> {
    let Some(field) = root.get(KEY) else { return Ok(0) };
    let count = field.value().and_then(toml_edit::Value::as_integer).and_then(|count| count.try_into().ok());
    count
        .filter(|count| (1..=MOST_WHEELS).contains(count))
        .ok_or_else(|| field.expected(&format!("a whole number from 1 to {MOST_WHEELS}")))
}

/// A text with a wheel's number in place of each `[i]`.
pub fn for_wheel(text: &str, wheel: usize) -> String {
    text.replace(EACH_WHEEL, &format!("[{wheel}]"))
}

/// Writes out each run of repeated entries, wheel by wheel.
pub(super) fn repeat<'a>(entries: &[Field<'a>], count: usize) -> Result<Vec<Field<'a>>, SceneError> {
    let is_repeated = |field: &Field| field.key.contains(EACH_WHEEL);
    let mut repeated = Vec::new();
    for run in entries.chunk_by(|a, b| is_repeated(a) == is_repeated(b)) {
        if !is_repeated(&run[0]) {
            repeated.extend_from_slice(run);
        } else if count == 0 {
            return Err(
                run[0].refuse(format!("a name with {EACH_WHEEL} needs {KEY} = N at the top of the file"))
            );
        } else {
            repeated
                .extend((1..=count).flat_map(|wheel| run.iter().map(move |field| field.for_wheel(wheel))));
        }
    }
    Ok(repeated)
}

/// The text of a scene with another number of wheels.
pub fn with_wheels(text: &str, file_name: &str, count: usize) -> Result<String, SceneError> {
    if !(1..=MOST_WHEELS).contains(&count) {
        return Err(SceneError::Value(format!("{KEY} is {count}, but must be from 1 to {MOST_WHEELS}")));
    }
    let mut document = File::parse(text, file_name)?.into_document();
    let Some(item) = document.get_mut(KEY) else {
        return Err(SceneError::Value(format!(
            "{file_name} has no `{KEY} = N`, so its wheels cannot be counted anew"
        )));
    };
    *item = toml_edit::value(count as i64);
    Ok(document.to_string())
}
