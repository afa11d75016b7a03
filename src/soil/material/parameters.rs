//! The numbers that describe a soil.

/// A soil as users give it. The scene layer holds each number to the range stated here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoilParameters {
    /// Bulk density of unstressed, uncompacted soil, kg/m^3: 50 to 5000.
    pub density: f64,
    /// Young's modulus, Pa: 1e4 to 1e9.
    pub youngs_modulus: f64,
    /// Poisson's ratio: 0 to 0.49.
    pub poisson_ratio: f64,
    /// Mohr-Coulomb cohesion, Pa: 0 to 1e7.
    pub cohesion: f64,
    /// Mohr-Coulomb friction angle, rad: 0 to 60 degrees.
    pub friction_angle: f64,
    /// Dilation angle, rad: 0 to the friction angle.
    pub dilation_angle: f64,
    /// Mean pressure beyond the overburden at which compaction starts, Pa: 0 to 1e9.
    pub preconsolidation: f64,
    /// W, the largest plastic loss of logarithmic volume: 0.001 to 2.
    pub max_compaction: f64,
    /// D, the hardening rate per unit of the first stress invariant, 1/Pa: 1e-9 to 1e-2.
    pub hardening_rate: f64,
    /// Plastic gain of logarithmic volume at which dilation ends: 0 to 1.
    pub max_dilation: f64,
    /// R, the compression cap's width over its height in the (I1, sqrt J2) plane: 0.1 to 20.
    pub cap_ratio: f64,
    /// T, as a fraction of the cone's apex, or of 3 c without friction: 0 to 1.
    pub tension_cutoff: f64,
    /// The thickness of the band that shears under a rough face, m: 0 to 0.05.
    pub band_thickness: f64,
    /// Use the paper's circular cone in place of the rounded Mohr-Coulomb section.
    pub circular_cone: bool,
}

impl SoilParameters {
    /// The soil on which terrafmu is compared with other tools.
    pub const REFERENCE: Self = Self {
        density: 1700.0,
        youngs_modulus: 1e6,
        poisson_ratio: 0.3,
        cohesion: 2e3,
        friction_angle: std::f64::consts::FRAC_PI_6,
        dilation_angle: 0.0,
        preconsolidation: 2e4,
        max_compaction: 0.2,
        hardening_rate: 4e-6,
        max_dilation: 0.1,
        cap_ratio: 2.0,
        tension_cutoff: 0.5,
        band_thickness: 0.005,
        circular_cone: false,
    };

    /// K, Pa.
    pub fn bulk_modulus(&self) -> f64 {
        self.youngs_modulus / (3.0 * (1.0 - 2.0 * self.poisson_ratio))
    }

    /// G, Pa.
    pub fn shear_modulus(&self) -> f64 {
        self.youngs_modulus / (2.0 * (1.0 + self.poisson_ratio))
    }
}
