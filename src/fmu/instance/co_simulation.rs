//! The calls that only co-simulation has.

use super::Instance;
use crate::{
    fmu::{Error, calls::Call},
    ports::{self, ValueReference, ValueType},
    scene::{Causality, Derivatives},
};

impl Instance {
    /// Advances by `size` seconds from the communication point `point`. The inputs follow the derivatives set
    /// since the last step, and are otherwise held.
    pub fn do_step(&mut self, point: f64, size: f64) -> Result<(), Error> {
        self.permit(Call::DoStep)?;
        let (clock, duration) = self.run.clock.after_step(point, size, self.stop_time)?;
        if let Some(duration) = duration {
            self.advance(duration)?;
        }
        self.run.clock = clock;
        Ok(())
    }

    /// Sets all of these derivatives, each given as (input, order, value), or, if one is refused, none.
    ///
    /// The standard ties a derivative to the start of a step, so it lasts for the next step alone. It has no way
    /// to declare the highest order, so a host may send any: those above the second are left out, with a warning.
    pub fn set_input_derivatives(
        &mut self,
        changes: impl Iterator<Item = (ValueReference, i32, f64)> + Clone,
    ) -> Result<(), Error> {
        self.permit(Call::SetDerivative)?;
        changes.clone().try_for_each(|change| self.check_derivative(change))?;
        self.run.derivatives.resize(self.run.values.len(), Derivatives::default());
        for (reference, order, value) in changes {
            match self.run.derivatives[reference as usize].get_mut(order as usize - 1) {
                Some(derivative) => *derivative = value,
                None if value == 0.0 => {}
                None => self.log.warn("input derivatives above the second order are left out".into()),
            }
        }
        Ok(())
    }

    /// The end of the last step that succeeded, s.
    pub fn last_successful_time(&self) -> Result<f64, Error> {
        self.permit(Call::GetStatus)?;
        Ok(self.run.clock.now())
    }

    fn check_derivative(&self, (reference, order, value): (ValueReference, i32, f64)) -> Result<(), Error> {
        let (_, variable) = ports::look_up(&self.model.scene, reference, ValueType::Real)?;
        if variable.causality != Causality::Input {
            Err(Error::NotAnInput(variable.name.clone()))
        } else if order < 1 || !value.is_finite() {
            Err(Error::Derivative { name: variable.name.clone(), order, value })
        } else {
            Ok(())
        }
    }
}
