//! Messages to the host, by category.

use std::fmt::Display;

use super::Error;
use crate::ports::LogCategory;

/// Takes a message's category and its plain text.
type Sink = Box<dyn Fn(LogCategory, &str)>;

/// Where messages go, and which categories the host wants.
pub struct Log {
    sink: Sink,
    enabled: [bool; LogCategory::DECLARED.len()],
}

impl Log {
    /// A log with every category on or off.
    pub fn new(on: bool, sink: impl Fn(LogCategory, &str) + 'static) -> Self {
        Self { sink: Box::new(sink), enabled: [on; _] }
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

    /// Sends a message if its category is on. An error is always sent: few hosts turn logging on, and a
    /// bare status tells their users nothing.
    pub fn write(&self, category: LogCategory, message: impl Display) {
        if category == LogCategory::Error || self.enabled[category as usize] {
            (self.sink)(category, &message.to_string());
        }
    }
}
