//! The keys of one freedom of a joint: its spring, damper, limits and drive.

use super::{ANGLE, DAMPING, EFFORT};
use crate::mechanism::{Drive, DriveTarget, Freedom};
use crate::scene::error::SceneError;
use crate::scene::expression::Dependence;
use crate::scene::file::Field;
use crate::scene::quantity::{POSITION, Quantity, Range, Reader, SPIN, VELOCITY};
use crate::scene::scope::Scope;
use crate::scene::variable::RADIAN;

pub(super) const COMPLIANCE: Range = Range(0.0, 1.0, "m/N or rad/(N.m)");
const STIFFNESS: Range = Range(0.0, 1e12, "N/m or N.m/rad");
/// The swing has no direction at 0 and at half a turn.
const SWING: Range = Range(0.01, 3.0, RADIAN);
const MOST_EFFORT: Range = Range(0.0, EFFORT.1, EFFORT.2);

/// What a freedom's position is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Length,
    Angle,
    /// The angle between two axes.
    Swing,
}

impl Measure {
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Swing => &["max", "limitCompliance"],
            _ => &["damping", "stiffness", "drive", "min", "max", "limitCompliance"],
        }
    }

    /// The ranges of a position and of a speed.
    fn ranges(self) -> (Range, Range) {
        if self == Self::Length { (POSITION, VELOCITY) } else { (ANGLE, SPIN) }
    }
}

#[derive(Debug)]
struct DrivePlan {
    drive: Drive,
    /// A rod has none.
    target: Option<Quantity>,
    most_effort: Option<Quantity>,
}

/// The default leaves the motion free.
#[derive(Debug, Default)]
pub(super) struct FreedomPlan {
    damping: Option<Quantity>,
    stiffness: Option<Quantity>,
    limits: [Option<Quantity>; 2],
    limit_compliance: Option<Quantity>,
    drive: Option<DrivePlan>,
}

impl FreedomPlan {
    /// Holds the position at 0.
    pub fn rod() -> Self {
        let drive = DrivePlan { drive: Drive::Position, target: None, most_effort: None };
        Self { drive: Some(drive), ..Self::default() }
    }

    pub fn read(reader: &mut Reader, measure: Measure) -> Result<Self, SceneError> {
        let table = reader.table;
        if let (Some(field), None) = (table.get("limitCompliance"), table.get("min").or(table.get("max"))) {
            return Err(field.refuse("there is no limit; give min or max too"));
        }
        // The position starts at 0, which must lie within the limits.
        let Range(least, most, unit) = measure.ranges().0;
        let upper = if measure == Measure::Swing { SWING } else { Range(0.0, most, unit) };
        let mut optional = |key, range| table.get(key).map(|_| reader.number(key, range)).transpose();
        Ok(Self {
            damping: optional("damping", DAMPING)?,
            stiffness: optional("stiffness", STIFFNESS)?,
            limits: [optional("min", Range(least, 0.0, unit))?, optional("max", upper)?],
            limit_compliance: optional("limitCompliance", COMPLIANCE)?,
            drive: table.get("drive").map(|drive| read_drive(&drive, measure, reader.scope)).transpose()?,
        })
    }

    /// `compliance` is the joint's.
    pub fn build(&self, variables: &[f64], compliance: f64) -> Result<Freedom, SceneError> {
        let value = |given: &Option<Quantity>| given.as_ref().map(|given| given.fixed(variables)).transpose();
        Ok(Freedom {
            damping: value(&self.damping)?.unwrap_or(0.0),
            stiffness: value(&self.stiffness)?.unwrap_or(0.0),
            limits: [value(&self.limits[0])?, value(&self.limits[1])?],
            limit_compliance: value(&self.limit_compliance)?.unwrap_or(compliance),
            drive: self.drive.as_ref().map(|plan| plan.drive),
            is_drive_limited: self.drive.as_ref().is_some_and(|plan| plan.most_effort.is_some()),
        })
    }

    pub fn drive_target(&self, variables: &[f64], time: f64) -> Result<DriveTarget, SceneError> {
        let Some(plan) = &self.drive else { return Ok(DriveTarget::default()) };
        let value =
            |given: &Option<Quantity>| given.as_ref().map_or(Ok(0.0), |it| it.evaluate(variables, time));
        Ok(DriveTarget { value: value(&plan.target)?, most_effort: value(&plan.most_effort)? })
    }
}

fn read_drive(table: &Field, measure: Measure, scope: &mut Scope) -> Result<DrivePlan, SceneError> {
    table.allow(&["speed", "position", "effort", "maxEffort"])?;
    let (position, speed) = measure.ranges();
    let choices = [
        ("speed", Drive::Speed, speed),
        ("position", Drive::Position, position),
        ("effort", Drive::Effort, EFFORT),
    ];
    let mut given =
        choices.into_iter().filter_map(|(key, drive, range)| Some((table.get(key)?, drive, range)));
    let (Some((target, drive, range)), None) = (given.next(), given.next()) else {
        return Err(table.refuse("give exactly one of speed, position and effort"));
    };
    let most_effort = table.get("maxEffort");
    if let (Some(field), Drive::Effort) = (&most_effort, drive) {
        return Err(field.refuse("this limits a speed or position drive; to limit an effort, use clamp()"));
    }
    let mut read = |field: &Field, range| Quantity::read(field, range, Dependence::Inputs, scope);
    Ok(DrivePlan {
        drive,
        target: Some(read(&target, range)?),
        most_effort: most_effort.map(|field| read(&field, MOST_EFFORT)).transpose()?,
    })
}
