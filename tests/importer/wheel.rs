//! A 1 m x 0.3 m wheel under 5 kN at 1 m/s, on the reference soil at 4 cm.

use crate::host::RIG;

const LOAD: f64 = 5000.0;
const WHEEL: [(&str, f64); 7] = [
    ("wheel.radius", 0.5),
    ("wheel.width", 0.3),
    ("wheel.friction", 0.6),
    ("load", LOAD),
    ("speed", 1.0),
    ("terrain.spacing", 0.04),
    ("terrain.depth", 0.48),
];
const SIGNALS: [&str; 6] =
    ["drawbarPull", "verticalForce", "torque", "sinkage", "wheelSpin", "terrain.massError"];
/// The wheel has left its first hollow by then, s.
const SETTLED: f64 = 2.0;

/// The signals after each communication step from `SETTLED` on.
struct Record(Vec<[f64; SIGNALS.len()]>);

impl Record {
    fn new(soil: &str, changes: &[(&str, f64)], step: f64, stop_time: f64) -> Self {
        let fmu = RIG.unpack();
        let mut rig = fmu.instantiate();
        rig.set_text("soil.preset", soil).unwrap();
        rig.set(&WHEEL).unwrap();
        rig.set(changes).unwrap();
        rig.initialize().unwrap();
        let rows = (1..=(stop_time / step).round() as u32).filter_map(|count| {
            rig.step(step).unwrap();
            (f64::from(count) * step > SETTLED + 1e-9).then(|| SIGNALS.map(|name| rig.get(name)))
        });
        Self(rows.collect())
    }

    fn steady(changes: &[(&str, f64)]) -> Self {
        Self::new("reference", changes, 0.01, 4.0)
    }

    fn values(&self, name: &str) -> impl Iterator<Item = f64> {
        let column = SIGNALS.iter().position(|&signal| signal == name).unwrap();
        self.0.iter().map(move |row| row[column])
    }

    fn mean(&self, name: &str) -> f64 {
        self.values(name).sum::<f64>() / self.0.len() as f64
    }

    /// The larger standard deviation of the two forces, over the load.
    fn ripple(&self) -> f64 {
        let deviation = |name| {
            let mean = self.mean(name);
            (self.values(name).map(|value| (value - mean).powi(2)).sum::<f64>() / self.0.len() as f64).sqrt()
        };
        deviation("verticalForce").max(deviation("drawbarPull")) / LOAD
    }

    #[track_caller]
    fn assert_agrees_with(&self, other: &Self) {
        let pulls = [self, other].map(|record| record.mean("drawbarPull") / LOAD);
        let sinkages = [self, other].map(|record| record.mean("sinkage"));
        assert!((pulls[0] - pulls[1]).abs() < 0.01, "pull / load: {pulls:?}");
        assert!((sinkages[0] / sinkages[1] - 1.0).abs() < 0.03, "sinkage: {sinkages:?}");
    }

    #[track_caller]
    fn assert_keeps_its_mass(&self) {
        assert!(self.values("terrain.massError").all(|error| error.abs() < 1e-5));
    }
}

#[test]
fn the_slip_sweep_is_steady_and_rising_and_pays_for_its_work() {
    let sweep = [-0.2, 0.0, 0.2, 0.4, 0.6].map(|slip| Record::steady(&[("slip", slip)]));
    for record in &sweep {
        assert!((record.mean("verticalForce") / LOAD - 1.0).abs() < 0.01);
        assert!(record.mean("torque") * record.mean("wheelSpin") > record.mean("drawbarPull") * 1.0);
        assert!(record.ripple() < 0.02, "{}", record.ripple());
    }
    let (pulls, sinkages) =
        sweep.iter().map(|run| (run.mean("drawbarPull"), run.mean("sinkage"))).collect::<(Vec<_>, Vec<_>)>();
    assert!(pulls.is_sorted_by(|a, b| a < b) && pulls[0] < 0.0 && pulls[4] < 0.6 * LOAD, "{pulls:?}");
    assert!(sinkages[1..].is_sorted_by(|a, b| a < b), "{sinkages:?}");
}

#[test]
fn hard_clay_is_no_washboard() {
    for slip in [0.0, 0.2] {
        let record = Record::new("hard-clay", &[("slip", slip)], 0.01, 2.5);
        assert!(record.ripple() < 0.05, "slip {slip}: {}", record.ripple());
        assert!((record.mean("verticalForce") / LOAD - 1.0).abs() < 0.01);
    }
}

#[test]
fn a_racing_and_a_locked_wheel_run_to_the_end() {
    for (soil, slip) in [("reference", 0.9), ("reference", -1.0), ("dry-sand", 0.9), ("dry-sand", -1.0)] {
        let record = Record::new(soil, &[("slip", slip)], 0.01, 3.5);
        record.assert_keeps_its_mass();
        assert!((record.mean("verticalForce") / LOAD - 1.0).abs() < 0.02, "{soil}, slip {slip}");
    }
}

#[test]
fn a_wheel_that_spins_in_place_digs_down_to_firm_ground_and_no_further() {
    for cohesion in [2e3, 0.0] {
        let spinning = [
            ("speed", 0.0),
            ("spinRate", 6.0),
            ("wheel.friction", 1.0),
            ("soil.bandThickness", 0.04),
            ("soil.cohesion", cohesion),
        ];
        let record = Record::new("custom", &spinning, 0.05, 10.6);
        record.assert_keeps_its_mass();
        let deepest = record.values("sinkage").fold(0.0, f64::max);
        assert!((0.47..0.485).contains(&deepest), "{cohesion} Pa: {deepest}");
    }
}

#[test]
fn more_soil_awake_changes_little() {
    for slip in [-0.2, 0.2] {
        let wide = Record::steady(&[("slip", slip), ("terrain.activeScale", 2.0)]);
        Record::steady(&[("slip", slip)]).assert_agrees_with(&wide);
    }
}

#[test]
fn the_communication_step_changes_little() {
    let usual = Record::steady(&[]);
    for step in [1e-4, 1e-3, 0.1, 1.0] {
        Record::new("reference", &[], step, 4.0).assert_agrees_with(&usual);
    }
}
