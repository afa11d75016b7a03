//! The rules for names, and the names of a machine's parts.

use super::error::{SceneError, quoted, unknown};
use super::file::Field;
use crate::mechanism::FreedomId;

/// The most characters in a name.
const LONGEST_NAME: usize = 100;

/// The names of one kind of part, in the order of their ids.
pub(super) struct PartNames {
    kind: &'static str,
    names: Vec<String>,
}

impl PartNames {
    pub fn new(kind: &'static str, parts: &[Field]) -> Result<Self, SceneError> {
        let mut names = Vec::new();
        for part in parts {
            check_name(part, names.contains(&part.key))?;
            names.push(part.key.clone());
        }
        Ok(Self { kind, names })
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        let names = self.names.iter().map(String::as_str);
        names.clone().position(|other| other == name).ok_or_else(|| unknown(self.kind, name, names))
    }
}

/// The names of a machine's parts.
pub(super) struct Parts {
    /// So many shapes are on bodies. The static ones follow them.
    pub moving_shapes: usize,
    pub bodies: PartNames,
    pub shapes: PartNames,
    pub joints: PartNames,
    /// By joint; empty for one with fewer than two freedoms.
    pub freedoms: Vec<Vec<&'static str>>,
}

impl Parts {
    /// The freedom of a joint, which needs a `name` only if the joint has several.
    pub fn find_freedom(&self, joint_name: &str, name: Option<&str>) -> Result<FreedomId, String> {
        let joint = self.joints.find(joint_name)?;
        let names = &self.freedoms[joint];
        match names.iter().position(|&other| Some(other) == name) {
            Some(index) => Ok(FreedomId { joint, index }),
            None if names.is_empty() && name.is_none() => Ok(FreedomId { joint, index: 0 }),
            None if names.is_empty() => {
                Err(format!("{joint_name} has no named freedoms; give the joint alone"))
            }
            None => Err(format!("follow {joint_name} with a comma and its freedom: {}", names.join(" or "))),
        }
    }
}

/// Refuses a key that is not a well-formed name, or that is taken.
pub(super) fn check_name(field: &Field, is_taken: bool) -> Result<(), SceneError> {
    let name = quoted(&field.key);
    if field.key.len() > LONGEST_NAME || !field.key.split('.').all(is_name_part) {
        Err(field.refuse(format!(
            "{name} is not a name like wheel[1].radius: up to {LONGEST_NAME} ASCII letters, digits and \
             underscores, in parts that begin with a letter, with indices counted from 1"
        )))
    } else if is_taken {
        Err(field.refuse(format!(
            "the name {name} is taken; to change a built-in parameter, list it under [start]"
        )))
    } else {
        Ok(())
    }
}

/// An identifier with optional indices, as in FMI's structured names.
fn is_name_part(part: &str) -> bool {
    let is_index = |index: &str| {
        index.starts_with(|c| matches!(c, '1'..='9')) && index.chars().all(|c| c.is_ascii_digit())
    };
    let (identifier, indices) = part.split_once('[').unwrap_or((part, "1]"));
    identifier.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && identifier.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && indices.strip_suffix(']').is_some_and(|indices| indices.split(',').all(is_index))
}
