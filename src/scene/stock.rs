//! The scenes and soils that are built in.

/// The soil of a scene that names none.
pub(super) const DEFAULT_SOIL: &str = "sandy-loam";

/// The names and texts of the stock scenes.
pub fn stock_scenes() -> &'static [(&'static str, &'static str)] {
    &[
        ("beam", include_str!("../../resources/scenes/beam.toml")),
        ("penetrometer", include_str!("../../resources/scenes/penetrometer.toml")),
        ("plate-rig", include_str!("../../resources/scenes/plate-rig.toml")),
        ("terrain", include_str!("../../resources/scenes/terrain.toml")),
        ("traction", include_str!("../../resources/scenes/traction.toml")),
        ("triaxial", include_str!("../../resources/scenes/triaxial.toml")),
        ("wheel-rig", include_str!("../../resources/scenes/wheel-rig.toml")),
    ]
}

/// The names and texts of the stock soils.
pub fn stock_soils() -> &'static [(&'static str, &'static str)] {
    &[
        ("dry-sand", include_str!("../../resources/soils/dry-sand.toml")),
        ("hard-clay", include_str!("../../resources/soils/hard-clay.toml")),
        ("reference", include_str!("../../resources/soils/reference.toml")),
        (DEFAULT_SOIL, include_str!("../../resources/soils/sandy-loam.toml")),
    ]
}
