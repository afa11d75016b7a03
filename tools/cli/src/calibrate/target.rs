//! The pressure-sinkage curve that a soil is to follow, whatever its source.

const POINTS: u32 = 13;

pub struct Target {
    /// Rising, m.
    pub sinkages: Vec<f64>,
    /// Pa.
    pub pressures: Vec<f64>,
}

impl Target {
    /// Samples a curve at equal ratios of sinkage, as errors are relative.
    pub fn new([first, last]: [f64; 2], pressure: impl Fn(f64) -> f64) -> Self {
        let sinkage = |index| first * (last / first).powf(f64::from(index) / f64::from(POINTS - 1));
        let sinkages: Vec<_> = (0..POINTS).map(sinkage).collect();
        Self { pressures: sinkages.iter().copied().map(pressure).collect(), sinkages }
    }

    /// The first and the last pressure, Pa.
    pub fn ends(&self) -> [f64; 2] {
        [self.pressures[0], self.pressures[self.pressures.len() - 1]]
    }

    /// The largest pressure over sinkage, Pa/m.
    pub fn steepest_secant(&self) -> f64 {
        self.pressures
            .iter()
            .zip(&self.sinkages)
            .map(|(pressure, sinkage)| pressure / sinkage)
            .fold(0.0, f64::max)
    }

    /// The relative errors of pressures that were reached at the sinkages.
    pub fn errors(&self, reached: &[f64]) -> impl Iterator<Item = f64> {
        reached.iter().zip(&self.pressures).map(|(reached, wanted)| reached / wanted - 1.0)
    }

    pub fn worst_error(&self, reached: &[f64]) -> f64 {
        self.errors(reached).map(f64::abs).fold(0.0, f64::max)
    }
}
