//! Messages to the host, by category.

use std::{fmt::Display, mem};

use super::Error;
use crate::ports::LogCategory;

/// Takes a message's category and its plain text.
type Sink = Box<dyn Fn(LogCategory, &str)>;

/// The most warnings in a run. Texts that differ only in a number could otherwise come at every step.
const MOST_WARNINGS: usize = 20;

/// Where messages go, and which categories the host wants.
pub struct Log {
    sink: Sink,
    enabled: [bool; LogCategory::DECLARED.len()],
    /// Those sent in this run, and then the first that was not.
    warnings: Vec<String>,
    has_new_warning: bool,
}

impl Log {
    /// A log with every category on or off.
    pub fn new(on: bool, sink: impl Fn(LogCategory, &str) + 'static) -> Self {
        Self { sink: Box::new(sink), enabled: [on; _], warnings: Vec::new(), has_new_warning: false }
    }

    /// Turns the named categories on or off; no names stands for all. One unknown name changes nothing.
    pub fn switch(&mut self, on: bool, names: &[&str]) -> Result<(), Error> {
        let mut enabled = if names.is_empty() { [on; _] } else { self.enabled };
        for &name in names {
            match LogCategory::DECLARED.into_iter().find(|category| category.name() == name) {
                Some(LogCategory::All) => enabled.fill(on),
                Some(category) => enabled[category as usize] = on,
                None => return Err(Error::UnknownCategory(name.into())),
            }
        }
        self.enabled = enabled;
        Ok(())
    }

    /// Sends a message if its category is on. Errors and warnings are always sent: few hosts turn logging on,
    /// and a bare status tells their users nothing.
    pub fn write(&self, category: LogCategory, message: impl Display) {
        if matches!(category, LogCategory::Error | LogCategory::Warning) || self.enabled[category as usize] {
            (self.sink)(category, &message.to_string());
        }
    }

    /// Sends a warning, unless this run has had the same one or too many.
    pub fn warn(&mut self, message: String) {
        if self.warnings.len() > MOST_WARNINGS || self.warnings.contains(&message) {
            return;
        }
        if self.warnings.len() < MOST_WARNINGS {
            self.write(LogCategory::Warning, &message);
        } else {
            self.write(
                LogCategory::Warning,
                format_args!("warnings after the first {MOST_WARNINGS} are not logged"),
            );
        }
        self.warnings.push(message);
        self.has_new_warning = true;
    }

    /// Whether a warning was sent since the last call, so that the host is due `fmi2Warning`.
    pub fn take_new_warning(&mut self) -> bool {
        mem::take(&mut self.has_new_warning)
    }

    /// Lets a new run have its own warnings.
    pub(super) fn forget_warnings(&mut self) {
        self.warnings.clear();
    }
}
