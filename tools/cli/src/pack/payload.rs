//! What the tool carries inside itself, so that packing needs no checkout and no compiler.

use std::env::consts::DLL_EXTENSION;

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
    /// The one that this tool runs on. FMI 2.0 names only the word size, not the processor.
    pub const NATIVE: Self = Self {
        folder: cfg_select! {
            all(windows, target_pointer_width = "64") => "win64",
            windows => "win32",
            target_os = "macos" => "darwin64",
            target_pointer_width = "64" => "linux64",
            _ => "linux32",
        },
        extension: DLL_EXTENSION,
    };

    pub fn binary_path(self, model_identifier: &str) -> String {
        format!("binaries/{}/{model_identifier}.{}", self.folder, self.extension)
    }
}

/// Every FMU gets all of these.
pub static BINARIES: &[Binary] =
    &[Binary { platform: Platform::NATIVE, bytes: terrafmu_embed::shared_library!(terrafmu) }];

/// Licence notices of the third-party code in the FMU's binary.
pub const FMU_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/fmu-notices.txt"));

/// The same for this tool, which holds that binary.
pub const TOOL_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/tool-notices.txt"));
