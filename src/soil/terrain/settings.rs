//! How the ground is laid out and resolved.

/// The terrain as users give it. The scene layer holds each number to the range stated here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainSettings {
    /// Distance between lattice sites, m: 0.002 to 1, or 0 to derive it from the bodies' size.
    pub spacing: f64,
    /// Depth of soil over firm ground, m: 0.01 to 10.
    pub depth: f64,
    /// Scales how far from a body the soil is awake: 0.25 to 8.
    pub active_scale: f64,
}

impl TerrainSettings {
    /// The finest spacing that may be asked for, m.
    pub const FINEST_SPACING: f64 = 0.002;
}
