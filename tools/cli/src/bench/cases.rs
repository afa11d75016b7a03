//! The named cases. Most are the wheel rig, with a few values changed from the headline case's.

use crate::start_values::StartValues;

/// A 1 m x 0.3 m wheel under 5 kN at 1 m/s and slip 0.2, on one thread.
const RIG: &[&str] = &[
    "wheel.radius=0.5",
    "wheel.width=0.3",
    "wheel.friction=0.6",
    "load=5000",
    "speed=1",
    "slip=0.2",
    "threads=1",
];
const LATTICE: &[&str] = &["terrain.spacing=0.04", "terrain.depth=0.48"];
const HARD_CLAY: &[&str] = &[
    "soil.youngsModulus=1e8",
    "soil.cohesion=69e3",
    "soil.frictionAngle=0.593412",
    "soil.preconsolidation=1e8",
];
const SMALL_WHEEL: &[&str] = &[
    "wheel.radius=0.15",
    "wheel.width=0.12",
    "wheel.mass=5",
    "wheel.spinInertia=0.06",
    "load=300",
    "speed=0.3",
    "terrain.spacing=0.015",
    "terrain.depth=0.18",
];
/// The scene's own values are those of `RIG`.
const FOUR_WHEELS: &[&str] = &["terrain.spacing=0.05", "terrain.depth=0.48", "threads=1"];

/// The wheel stands on a bed of 15 x 14 x 10 particles, and its load is still rising when the timing ends.
const BED: &[&str] = &[
    "bed.length=0.7",
    "bed.width=0.65",
    "terrain.depth=0.45",
    "terrain.spacing=0.05",
    "solver.step=0.01",
    "speed=0",
    "load=10000",
    "rig.settleTime=2",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Case {
    /// The reference case over 200 m: step time by stretch, and memory per metre
    // It runs first, as memory that another case had freed would hide its growth.
    Long,
    /// The headline: a 1 m x 0.3 m wheel, 5 kN, 1 m/s, slip 0.2, reference soil, 4 cm spacing
    Reference,
    /// The same wheel on the scene's own soil and lattice
    DefaultSoil,
    /// The reference case at slip 0.8
    HighSlip,
    /// The reference case on clay of 100 MPa, 69 kPa and 34 degrees
    HardClay,
    /// A 0.3 m x 0.12 m wheel, 300 N, 0.3 m/s, reference soil, 1.5 cm spacing
    SmallWheel,
    /// Four reference wheels in two lanes, moved by the host, at 5 cm spacing; the means are of a front wheel
    FourWheels,
    /// The wheel, pressed into a bed of 2,100 particles of the reference soil at 5 cm, in steps of 10 ms
    Solid,
    /// The same on a wider bed, of 19,800 particles
    SolidWide,
    /// The same on a finer bed, of 20,160 particles
    SolidFine,
}

impl Case {
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub fn scene(self) -> &'static str {
        if self == Self::FourWheels { "traction" } else { "wheel-rig" }
    }

    /// The variables that hold pull, sinkage and vertical force.
    pub fn outputs(self) -> [&'static str; 3] {
        match self {
            Self::FourWheels => ["wheel[1].drawbarPull", "wheel[1].sinkage", "wheel[1].verticalForce"],
            _ => ["drawbarPull", "sinkage", "verticalForce"],
        }
    }

    /// The simulated seconds that are timed.
    pub fn duration(self) -> f64 {
        match self {
            Self::Long => 200.0,
            Self::HardClay => 2.0,
            _ if self.is_solid() => 1.0,
            _ => 5.0,
        }
    }

    fn is_solid(self) -> bool {
        matches!(self, Self::Solid | Self::SolidWide | Self::SolidFine)
    }

    /// The simulated seconds before the timing starts.
    pub fn warm_up(self) -> f64 {
        if self.is_solid() { 0.5 } else { 3.0 }
    }

    /// The communication step, s.
    pub fn step(self) -> f64 {
        if self.is_solid() { 0.01 } else { 0.002 }
    }

    /// The case's values, with the user's on top. The user's soil replaces all of the case's soil.
    pub fn start_values(self, user: &StartValues) -> StartValues {
        let (soil, lattice, changes): (_, _, &[&str]) = match self {
            Self::Reference | Self::Long => (Some("reference"), LATTICE, &[]),
            Self::DefaultSoil => (None, &[], &[]),
            Self::HighSlip => (Some("reference"), LATTICE, &["slip=0.8"]),
            Self::HardClay => (Some("reference"), LATTICE, HARD_CLAY),
            Self::SmallWheel => (Some("reference"), LATTICE, SMALL_WHEEL),
            Self::FourWheels => (Some("reference"), &[], FOUR_WHEELS),
            Self::Solid => (Some("reference"), BED, &[]),
            Self::SolidWide => (Some("reference"), BED, &["bed.length=2.2", "bed.width=2.15"]),
            Self::SolidFine => (Some("reference"), BED, &["terrain.spacing=0.0225"]),
        };
        let rig = if self == Self::FourWheels { &[] } else { RIG };
        let own = [rig, lattice, changes].concat().into_iter();
        let own = own.filter(|assignment| user.soil.is_none() || !assignment.starts_with("soil."));
        StartValues {
            wheels: user.wheels,
            soil: user.soil.clone().or(soil.map(Into::into)),
            assignments: own.map(str::to_owned).chain(user.assignments.iter().cloned()).collect(),
        }
    }
}
