//! A solid as users give it.

use serde::{Deserialize, Serialize};

use crate::geometry::Shape;
use crate::math::{Pose, Vec3};

/// One of the six sides of a solid's bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub(super) usize);

impl Side {
    /// Each side by name: towards -x, +x, -y, +y, -z and +z.
    pub const ALL: [(&str, Self); 6] = [
        ("back", Self(0)),
        ("front", Self(1)),
        ("right", Self(2)),
        ("left", Self(3)),
        ("bottom", Self(4)),
        ("top", Self::TOP),
    ];
    /// The side towards +z.
    pub const TOP: Self = Self(5);

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self.0
    }

    pub(super) fn axis(self) -> usize {
        self.0 / 2
    }

    pub(super) fn is_upper(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn outward(self) -> Vec3 {
        Vec3::ith(self.axis(), if self.is_upper() { 1.0 } else { -1.0 })
    }
}

/// How the particles on a side are held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    /// Not at all.
    Free,
    /// Along the side's normal.
    Sliding,
    /// In every direction.
    Fixed,
}

/// What acts on a side over one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FaceLoad {
    /// Where a held side is at the step's end, outward from its start, m.
    pub displacement: f64,
    /// On the present surface, Pa.
    pub pressure: f64,
}

/// The law of a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// St. Venant-Kirchhoff, with the soil's density and elastic constants.
    Elastic,
    /// The soil's whole law.
    Soil,
}

/// Where strain is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// In the middle of each cell of eight particles.
    Between,
    /// At the particles, which all have the same volume, as in the paper.
    Particles,
}

/// The polynomial that is fitted to the displacements around a strain point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Basis {
    Linear,
    Quadratic,
}

/// A solid. The scene layer holds each number to its range.
#[derive(Clone, Debug, PartialEq)]
pub struct SolidSettings {
    /// What is filled.
    pub shape: Shape,
    /// Where that stands.
    pub world_from_shape: Pose,
    /// Distance between particles, m. It is rounded to fit the shape's bounding box.
    pub spacing: f64,
    /// Its law.
    pub material: Material,
    /// Where strain is measured.
    pub placement: Placement,
    /// How strain is measured.
    pub basis: Basis,
    /// alpha of Eq. 28, for strain at the particles.
    pub stabilisation: f64,
    /// An even pressure that it is consolidated under at the start, Pa.
    pub pressure: f64,
    /// Whether it starts with the stress of level ground under its own weight.
    pub is_settled: bool,
    /// Whether it resists the fit's residual and meets shapes as the terrain does.
    pub is_ground: bool,
    /// By side.
    pub holds: [Hold; 6],
    /// The residual at which a step's iteration ends.
    pub tolerance: f64,
}

impl SolidSettings {
    /// The default of [`tolerance`](Self::tolerance).
    pub const TOLERANCE: f64 = 1e-4;

    /// A free, unstressed solid of soil.
    pub fn new(shape: Shape, world_from_shape: Pose, spacing: f64) -> Self {
        Self {
            shape,
            world_from_shape,
            spacing,
            material: Material::Soil,
            placement: Placement::Between,
            basis: Basis::Linear,
            stabilisation: 0.0,
            pressure: 0.0,
            is_settled: false,
            is_ground: false,
            holds: [Hold::Free; 6],
            tolerance: Self::TOLERANCE,
        }
    }

    /// A box of settled soil under z = 0, held at its floor and its walls.
    pub fn bed(size: Vec3, [x, y]: [f64; 2], spacing: f64) -> Self {
        let mut holds = [Hold::Fixed; 6];
        holds[Side::TOP.0] = Hold::Free;
        let free = Self::new(Shape::Box { size }, Pose::translation(x, y, -0.5 * size.z), spacing);
        Self { is_settled: true, is_ground: true, holds, ..free }
    }
}

/// The most lattice sites in a solid's bounding box.
pub(super) const MOST_PARTICLES: f64 = 250_000.0;

/// Why a solid cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SolidError {
    #[error(
        "a spacing of {spacing} m puts {count:.0} particles in the solid's bounding box; the limit is {MOST_PARTICLES}"
    )]
    TooFine { spacing: f64, count: f64 },
    #[error("a spacing of {spacing} m leaves no particles in the solid; make it finer")]
    Empty { spacing: f64 },
    #[error(
        "at a spacing of {spacing} m the solid is too thin for a quadratic basis, which needs three particles across"
    )]
    TooThin { spacing: f64 },
    #[error("the solid cannot start settled: its soil does not stand under this gravity")]
    Unsettled,
}
