//! What the tool carries inside itself, so that packing needs no checkout and no compiler.

/// The FMU's shared library for one platform.
pub struct Binary {
    pub platform: Platform,
    pub bytes: &'static [u8],
}

/// Where an importer looks for its binary in an FMU.
#[derive(Clone, Copy)]
pub struct Platform {
    pub folder: &'static str,
    extension: &'static str,
}

impl Platform {
    pub fn binary_path(self, model_identifier: &str) -> String {
        format!("binaries/{}/{model_identifier}.{}", self.folder, self.extension)
    }
}

/// The platform that this tool runs on.
pub const NATIVE: Platform = include!(concat!(env!("OUT_DIR"), "/native.rs"));

/// Every FMU gets all of these. The build script chooses them.
pub static BINARIES: &[Binary] = include!(concat!(env!("OUT_DIR"), "/binaries.rs"));

/// Their platforms, as in `linux64 and win64`.
pub fn platforms() -> String {
    BINARIES.iter().map(|binary| binary.platform.folder).collect::<Vec<_>>().join(" and ")
}

/// Licence notices of the third-party code in the FMU's binary.
pub const FMU_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/fmu-notices.txt"));

/// The same for this tool, which holds that binary.
pub const TOOL_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/tool-notices.txt"));
