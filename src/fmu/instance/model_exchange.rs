//! The calls that only model exchange has. The model is sampled, and has no continuous states.

use super::Instance;
use crate::fmu::{Error, calls::Call, sampler::Sample};

impl Instance {
    /// Notes the host's time, s. Its solver may go back and forth, as nothing happens until an event.
    pub fn set_time(&mut self, time: f64) -> Result<(), Error> {
        self.permit(Call::SetTime)?;
        if !time.is_finite() {
            return Err(Error::Time(time));
        }
        self.run.sampler.time = time;
        Ok(())
    }

    /// Checks a change of mode, or the end of a solver's step. Neither changes anything, and both modes allow the
    /// same calls, because hosts mix them up.
    pub fn check_running(&self) -> Result<(), Error> {
        self.permit(Call::Integrate)
    }

    /// Checks a call about the continuous states or event indicators, of which there are none.
    pub fn check_empty_vector(&self, length: usize) -> Result<(), Error> {
        self.permit(Call::UseVector)?;
        if length == 0 { Ok(()) } else { Err(Error::VectorLength(length)) }
    }

    /// Takes the sample that is due, if any, and gives the time of the next event, s.
    pub fn new_discrete_states(&mut self) -> Result<f64, Error> {
        self.permit(Call::Integrate)?;
        let period = self.model.scene.sample_period(&self.run.values);
        let Some(Sample { periods, sampler, clock }) =
            self.run.sampler.sample_due(self.run.clock, period, self.stop_time)?
        else {
            return Ok(self.run.sampler.next_event(&self.run.clock));
        };
        self.advance(periods * period)?;
        (self.run.sampler, self.run.clock) = (sampler, clock);
        if periods > 1.0 {
            self.log.warn(format!(
                "the host passes over time events, so the inputs are sampled less often than every {period} s; \
                 set solver.samplePeriod to a multiple of the host's fixed step or, under OpenModelica's \
                 importFMU, start at time 0"
            ));
        }
        Ok(sampler.next_event(&clock))
    }
}
