//! A shape and its relief at the lattice's scale. Lengths are in spacings.
//!
//! Facets displace no soil, so a wheel's core is grown by the volume of its lugs. A facet drags the cell beyond it
//! along, so like any edge it is drawn in from the outline.

use std::f64::consts::TAU;

use crate::{
    geometry::{Distance, Facet, Relief, Shape, facets},
    math::Vec3,
};

/// The most facets in a shape's relief.
pub(super) const MOST_FACETS: usize = 200_000;
/// A wheel's facet is a tip if the cosine between its normal and the spoke is above this.
pub(super) const TIP_COSINE: f64 = 0.7;

/// How far inside the outline the facets act. Several in one cell hold all of it, so this is more than an edge's half
/// spacing. It gives the pull of lugs that are resolved as boxes.
const INSET: f64 = 0.7;

/// What of a collider meets the soil.
#[derive(Clone, Debug)]
pub(crate) struct Tread {
    /// What the columns meet.
    pub core: Shape,
    /// What roads meet.
    pub outline: Shape,
    pub facets: Vec<Facet>,
    /// How far the relief stands out from the core.
    pub height: f64,
    /// The share of a wheel's circumference that the tips of its lugs cover.
    pub tip_share: f64,
}

impl Tread {
    /// From a shape and a relief in m. None if it would have too many facets.
    pub fn new(shape: &Shape, relief: Option<&Relief>, spacing: f64) -> Option<Self> {
        let mut core = shape.scaled(spacing.recip());
        let Some(relief) = relief else {
            return Some(Self {
                outline: core.clone(),
                core,
                facets: Vec::new(),
                height: 0.0,
                tip_share: 0.0,
            });
        };
        let outline = relief.outline.scaled(spacing.recip());
        let mut facets = facets(&relief.triangles, spacing, MOST_FACETS)?;
        for facet in &mut facets {
            // Once for each of the sides that meet at a corner.
            for _ in 0..3 {
                let Distance { signed, normal } = outline.distance(&(facet.middle + facet.inset));
                facet.inset -= normal * (signed + INSET).max(0.0);
            }
        }
        let mut tip_share = 0.0;
        if let Shape::Cylinder { radius, width } = &mut core {
            let outward = |facet: &Facet| facet.normal.xz().dot(&facet.middle.xz().normalize());
            let tips = facets.iter().filter(|facet| outward(facet) > TIP_COSINE);
            tip_share = tips.map(|facet| facet.area).sum::<f64>() / (TAU * *radius * *width);
            // The flux out of the lugs of a field whose divergence is 1, and which is zero on the core.
            let flux = |facet: &Facet| {
                let reach = facet.middle.xz().norm();
                facet.area * outward(facet) * 0.5 * (reach - *radius * *radius / reach)
            };
            let volume = facets.iter().map(flux).sum::<f64>().max(0.0);
            *radius =
                (*radius * *radius + 2.0 * volume / (TAU * *width)).sqrt().min(outline.reach(&Vec3::z()));
        }
        let beyond = |point: &Vec3| core.distance(&(point / spacing)).signed;
        let height = relief.triangles.as_flattened().iter().map(beyond).fold(0.0, f64::max);
        Some(Self { core, outline, facets, height, tip_share })
    }
}
