//! The names that tie an archive's description, binary and scene together.

use std::fmt;

use uuid::Uuid;

use crate::scene::Scene;

/// The fingerprint of a scene's text and this library's version, from which all else in an FMU follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guid(Uuid);

impl Guid {
    /// The GUID of the FMU that holds this scene. Line endings do not count.
    pub fn of(scene_text: &str) -> Self {
        Self::hash(GENERATION_TOOL, scene_text)
    }

    /// The fingerprint of the scene alone, which every release must compute alike: serialised states carry it.
    pub(crate) fn of_scene_alone(scene_text: &str) -> Self {
        Self::hash("", scene_text)
    }

    fn hash(prefix: &str, scene_text: &str) -> Self {
        let mut name = String::from(prefix);
        name.extend(scene_text.lines().flat_map(|line| ["\n", line]));
        Self(Uuid::new_v5(&Uuid::nil(), name.as_bytes()))
    }

    /// Reads a GUID, with or without its braces.
    pub fn parse(text: &str) -> Option<Self> {
        Uuid::try_parse(text).ok().map(Self)
    }

    /// The scene's name in `resources/`. Some hosts unpack several FMUs into one folder, so it is unique.
    pub fn scene_file_name(self) -> String {
        format!("scene-{}.toml", self.0.hyphenated())
    }

    pub(crate) fn to_bytes(self) -> [u8; 16] {
        self.0.into_bytes()
    }

    pub(crate) fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(Uuid::from_bytes(bytes))
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.braced().fmt(formatter)
    }
}

pub(super) const GENERATION_TOOL: &str = concat!("terrafmu ", env!("CARGO_PKG_VERSION"));

/// The C identifier that names the binary in the archive, such as `terrafmu_wheel_rig`.
pub fn model_identifier(scene: &Scene) -> String {
    format!("terrafmu_{}", scene.name().replace('-', "_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guid_follows_the_text_but_not_its_line_endings() {
        assert_eq!(Guid::of("a = 1\nb = 2\n"), Guid::of("a = 1\r\nb = 2\r\n"));
        assert_ne!(Guid::of("a = 1\nb = 2\n"), Guid::of("a = 1\nb = 3\n"));
        assert_ne!(Guid::of("# a\nb = 2\n"), Guid::of("# ab = 2\n"));
    }

    #[test]
    fn a_scenes_own_fingerprint_is_the_same_in_every_release() {
        // Python's uuid.uuid5(uuid.UUID(int=0), "\na = 1\nb = 2").
        let expected = Guid::parse("57e89614-a1a1-5711-ab06-34ef4d9db2dd");
        assert_eq!(Some(Guid::of_scene_alone("a = 1\nb = 2\n")), expected);
    }

    #[test]
    fn a_guid_is_read_back_and_a_path_is_not_one() {
        let guid = Guid::of("version = 1");
        assert_eq!(Guid::parse(&guid.to_string()), Some(guid));
        assert_eq!(Guid::parse("../scene"), None);
    }
}
