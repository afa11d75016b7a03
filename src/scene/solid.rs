//! The `[solid]` table, and the sensors that read it.

use super::error::{SceneError, unknown};
use super::expression::Dependence;
use super::file::Field;
use super::form::FormPlan;
use super::machine::PosePlan;
use super::quantity::{POSITION, Quantity, Range, Reader};
use super::scope::Scope;
use crate::soil::solid::{Basis, FaceLoad, Hold, Material, Placement, Side, SolidSettings};
use crate::world::SolidView;

pub(super) const SECTION: &str = "solid";

const KEYS: &[&str] =
    &["spacing", "plastic", "settled", "pressure", "strainPoints", "basis", "stabilisation", "tolerance"];
const SPACING: Range = Range(1e-4, 100.0, "m");
const PRESSURE: Range = Range(-1e9, 1e9, "Pa");
const SWITCH: Range = Range(0.0, 1.0, "");

#[derive(Debug)]
struct SidePlan {
    hold: Hold,
    displacement: Option<Quantity>,
    pressure: Option<Quantity>,
}

impl SidePlan {
    fn read(table: Option<Field>, scope: &mut Scope) -> Result<Self, SceneError> {
        let Some(table) = table else {
            return Ok(Self { hold: Hold::Free, displacement: None, pressure: None });
        };
        table.allow(&["hold", "displacement", "pressure"])?;
        let holds = [("free", Hold::Free), ("sliding", Hold::Sliding), ("fixed", Hold::Fixed)];
        let hold = choice(&table, "hold", &holds)?;
        if let (Hold::Free, Some(field)) = (hold, table.get("displacement")) {
            return Err(field.refuse("only a side with hold = \"sliding\" or \"fixed\" can be moved"));
        }
        let mut signal = |key, range| signal(&table, key, range, scope);
        Ok(Self {
            hold,
            displacement: signal("displacement", POSITION)?,
            pressure: signal("pressure", PRESSURE)?,
        })
    }
}

/// The first option is the default.
fn choice<T: Copy>(table: &Field, key: &str, options: &[(&str, T)]) -> Result<T, SceneError> {
    table.get(key).map_or(Ok(options[0].1), |field| field.choice(options))
}

/// An optional number that may use inputs and time.
fn signal(table: &Field, key: &str, range: Range, scope: &mut Scope) -> Result<Option<Quantity>, SceneError> {
    table.get(key).map(|field| Quantity::read(&field, range, Dependence::Inputs, scope)).transpose()
}

/// `true`, `false` or an expression.
fn switch(reader: &mut Reader, key: &str, default: bool) -> Result<Quantity, SceneError> {
    match reader.table.get(key).map(|field| field.value().and_then(|value| value.as_bool())) {
        Some(None) => reader.number(key, SWITCH),
        literal => Ok(reader.constant(literal.flatten().unwrap_or(default).into(), SWITCH)),
    }
}

/// A solid whose numbers are still expressions.
#[derive(Debug)]
pub(super) struct SolidPlan {
    form: FormPlan,
    pose: PosePlan,
    spacing: Quantity,
    plastic: Quantity,
    settled: Quantity,
    pressure: Option<Quantity>,
    placement: Placement,
    basis: Basis,
    stabilisation: Quantity,
    tolerance: Quantity,
    sides: Vec<SidePlan>,
}

impl SolidPlan {
    pub fn read(root: &Field, scope: &mut Scope) -> Result<Option<Self>, SceneError> {
        let Some(table) = &root.get(SECTION) else { return Ok(None) };
        let reader = &mut Reader { table, scope };
        let form =
            FormPlan::read(reader, "type", &[KEYS, PosePlan::KEYS, &Side::ALL.map(|side| side.0)].concat())?;
        let placement = choice(
            table,
            "strainPoints",
            &[("between", Placement::Between), ("particles", Placement::Particles)],
        )?;
        if let (Placement::Between, Some(field)) = (placement, table.get("stabilisation")) {
            return Err(field.refuse("this applies only with strainPoints = \"particles\""));
        }
        let sides = Side::ALL.iter().map(|(name, _)| SidePlan::read(table.get(name), reader.scope));
        Ok(Some(Self {
            sides: sides.collect::<Result<_, _>>()?,
            form,
            pose: PosePlan::read(reader, POSITION)?,
            spacing: reader.number("spacing", SPACING)?,
            plastic: switch(reader, "plastic", true)?,
            settled: switch(reader, "settled", false)?,
            pressure: signal(table, "pressure", Range(0.0, PRESSURE.1, PRESSURE.2), reader.scope)?,
            placement,
            basis: choice(table, "basis", &[("linear", Basis::Linear), ("quadratic", Basis::Quadratic)])?,
            stabilisation: reader.number_or(0.0, "stabilisation", Range(0.0, 1e3, ""))?,
            tolerance: reader.number_or(SolidSettings::TOLERANCE, "tolerance", Range(1e-10, 1e-2, ""))?,
        }))
    }

    pub fn build(&self, variables: &[f64]) -> Result<SolidSettings, SceneError> {
        let shape = self.form.build(variables)?;
        if !shape.has_volume() {
            return Err(self
                .spacing
                .refuse("cannot fill a mesh that is open; each edge must join two triangles"));
        }
        Ok(SolidSettings {
            material: if self.plastic.fixed(variables)? > 0.0 { Material::Soil } else { Material::Elastic },
            placement: self.placement,
            basis: self.basis,
            stabilisation: self.stabilisation.fixed(variables)?,
            pressure: or_zero(&self.pressure, variables, 0.0)?,
            is_settled: self.settled.fixed(variables)? > 0.0,
            holds: std::array::from_fn(|side| self.sides[side].hold),
            tolerance: self.tolerance.fixed(variables)?,
            ..SolidSettings::new(shape, self.pose.build(variables)?, self.spacing.fixed(variables)?)
        })
    }

    pub fn loads(&self, variables: &[f64], time: f64) -> Result<[FaceLoad; 6], SceneError> {
        let mut loads = [FaceLoad::default(); 6];
        for (load, side) in loads.iter_mut().zip(&self.sides) {
            load.displacement = or_zero(&side.displacement, variables, time)?;
            load.pressure = or_zero(&side.pressure, variables, time)?;
        }
        Ok(loads)
    }
}

fn or_zero(quantity: &Option<Quantity>, variables: &[f64], time: f64) -> Result<f64, SceneError> {
    quantity.as_ref().map_or(Ok(0.0), |quantity| quantity.evaluate(variables, time))
}

/// A number that can be read from a solid. It is 0 in a scene that has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SolidSensor {
    /// The mean force with which a side holds it, along an axis.
    Force(Side, usize),
    /// The mean pressure with which it does.
    Pressure(Side),
    Shift(Side, usize),
    Area(Side),
    Volume,
    Particles,
    /// The largest in the communication step.
    Residual,
    /// The most in one of the communication step's steps.
    Passes,
}

fn named<T: Copy>(kind: &str, name: &str, options: &[(&'static str, T)]) -> Result<T, String> {
    let found = options.iter().find(|option| option.0 == name);
    found.map(|option| option.1).ok_or_else(|| unknown(kind, name, options.iter().map(|option| option.0)))
}

impl SolidSensor {
    pub fn side(name: &str) -> Result<Side, String> {
        named("side", name, &Side::ALL)
    }

    /// What `solid(name)` means.
    pub fn whole(name: &str) -> Result<Self, String> {
        let options = [
            ("volume", Self::Volume),
            ("particles", Self::Particles),
            ("residual", Self::Residual),
            ("passes", Self::Passes),
        ];
        named("measure", name, &options)
    }

    /// Whether it sums up a communication step.
    pub fn has_memory(self) -> bool {
        matches!(self, Self::Force(..) | Self::Pressure(_) | Self::Residual | Self::Passes)
    }

    /// Takes note of a step that was part of a communication step of length `period`.
    pub fn record(self, memory: &mut f64, solid: SolidView, period: f64) {
        let now = self.read(solid);
        *memory = if matches!(self, Self::Force(..) | Self::Pressure(_)) {
            *memory + now / period
        } else {
            memory.max(now)
        };
    }

    /// Its value after the last step; of a force or a pressure, the impulse.
    pub fn read(self, solid: SolidView) -> f64 {
        match self {
            Self::Force(side, axis) => solid.impulse(side)[axis],
            Self::Pressure(side) => solid.pressure_impulse(side),
            Self::Shift(side, axis) => solid.shift(side)[axis],
            Self::Area(side) => solid.area(side),
            Self::Volume => solid.volume(),
            Self::Particles => solid.positions().len() as f64,
            Self::Residual => solid.residual(),
            Self::Passes => solid.passes().into(),
        }
    }
}
