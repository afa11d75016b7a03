//! The FMI 2.0 platform of a Rust target. The standard names only the word size, not the processor.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Platform {
    pub folder: &'static str,
    pub extension: &'static str,
}

impl Platform {
    pub fn of(target: &str) -> Self {
        let processor = target.split('-').next().unwrap_or_default();
        let is_64_bit = processor.contains("64");
        let (folder, extension) = match (target.contains("-windows-"), target.contains("-apple-")) {
            (true, _) => (if is_64_bit { "win64" } else { "win32" }, "dll"),
            (_, true) => ("darwin64", "dylib"),
            _ => (if is_64_bit { "linux64" } else { "linux32" }, "so"),
        };
        Self { folder, extension }
    }

    /// What Cargo calls the FMU's binary.
    pub fn library_name(self) -> String {
        let prefix = if self.extension == "dll" { "" } else { "lib" };
        format!("{prefix}terrafmu.{}", self.extension)
    }

    /// An expression for the tool's own `Platform`, which has the same fields.
    pub fn code(self) -> String {
        format!("{self:?}")
    }
}
