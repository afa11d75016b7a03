//! The `lugs` and `tyre` keys of a wheel's shape.

use std::f64::consts::TAU;

use crate::geometry::{Lugs, Relief, Shape};
use crate::scene::error::{SceneError, readable};
use crate::scene::expression::Dependence;
use crate::scene::quantity::{Quantity, Range, Reader};
use crate::scene::variable::RADIAN;
use crate::world::Tyre;

pub(super) const LUGS: &str = "lugs";
pub(super) const TYRE: &str = "tyre";

const COUNT: Range = Range(0.0, 500.0, "");
const LENGTH: Range = Range(0.0, 10.0, "m");
const SWEEP: Range = Range(-70f64.to_radians(), 70f64.to_radians(), RADIAN);
const PRESSURE: Range = Range(0.0, 1e7, "Pa");

/// The carcass's stiffness unless one is given, Pa. At a usual deflection it adds about 10 kPa to the contact pressure.
const DEFAULT_STIFFNESS: f64 = 1e5;
/// The crown unless one is given, in widths.
const DEFAULT_CROWN: f64 = 0.08;

/// A quantity that may be no more than `most`, m, for the given reason.
fn at_most(quantity: &Quantity, value: f64, most: f64, reason: &str) -> Result<f64, SceneError> {
    if value <= most {
        return Ok(value);
    }
    Err(quantity.refuse(&format!(
        "is {} m, but must be from 0 to {} m, {reason}",
        readable(value),
        readable(most)
    )))
}

#[derive(Debug)]
pub(super) struct LugPlan {
    count: Quantity,
    height: Quantity,
    thickness: Quantity,
    angle: Quantity,
}

impl LugPlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        reader.table.allow(&["count", "height", "thickness", "angle"])?;
        Ok(Self {
            count: reader.number("count", COUNT)?,
            height: reader.number("height", LENGTH)?,
            thickness: reader.number_or(0.0, "thickness", LENGTH)?,
            angle: reader.number_or(0.0, "angle", SWEEP)?,
        })
    }

    /// None for a smooth wheel.
    pub fn build(&self, variables: &[f64], wheel: &Shape) -> Result<Option<Relief>, SceneError> {
        let (count, height) = (self.count.fixed(variables)?, self.height.fixed(variables)?);
        let &Shape::Cylinder { radius, width } = wheel else { return Ok(None) };
        if count.fract() != 0.0 {
            return Err(self.count.refuse(&format!("is {}, but must be a whole number", readable(count))));
        } else if count == 0.0 || height == 0.0 {
            return Ok(None);
        }
        let (pitch, given) = (TAU * radius / count, self.thickness.fixed(variables)?);
        let thickness = if given > 0.0 { given } else { (0.2 * pitch).min(0.5 * height) };
        let lugs = Lugs {
            count: count as u32,
            height: at_most(&self.height, height, radius, "the wheel's radius")?,
            thickness: at_most(
                &self.thickness,
                thickness,
                0.9 * pitch.min(radius),
                "to leave a gap between lugs",
            )?,
            angle: self.angle.fixed(variables)?,
        };
        Ok(Relief::new(wheel, lugs.triangles(radius, width)))
    }
}

#[derive(Debug)]
pub(super) struct TyrePlan {
    pub pressure: Quantity,
    section_height: Quantity,
    crown: Option<Quantity>,
    stiffness: Quantity,
}

impl TyrePlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let table = reader.table;
        table.allow(&["pressure", "sectionHeight", "crown", "stiffness"])?;
        Ok(Self {
            pressure: Quantity::read(
                &table.require("pressure")?,
                PRESSURE,
                Dependence::Inputs,
                reader.scope,
            )?,
            section_height: reader.number_or(0.0, "sectionHeight", LENGTH)?,
            crown: table.get("crown").map(|_| reader.number("crown", LENGTH)).transpose()?,
            stiffness: reader.number_or(DEFAULT_STIFFNESS, "stiffness", PRESSURE)?,
        })
    }

    pub fn build(&self, variables: &[f64], wheel: &Shape) -> Result<Tyre, SceneError> {
        let &Shape::Cylinder { radius, width } = wheel else {
            return Err(self.pressure.refuse("needs a wheel, but this mesh is not round"));
        };
        let given = self.section_height.fixed(variables)?;
        let section_height = if given > 0.0 { given } else { (0.8 * width).min(0.5 * radius) };
        let section_height = at_most(&self.section_height, section_height, radius, "the wheel's radius")?;
        let crown = match &self.crown {
            Some(crown) => at_most(crown, crown.fixed(variables)?, 0.5 * width, "half the wheel's width")?,
            None => DEFAULT_CROWN * width,
        };
        Ok(Tyre { section_height, crown, stiffness: self.stiffness.fixed(variables)? })
    }
}
