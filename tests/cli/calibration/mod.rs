//! `terrafmu calibrate` and the scene `plate-rig`.

mod fits;
mod plate_rig;
mod refusals;
mod study;

use crate::folder::Folder;

/// n, kc in kN/m^(n+1), kphi in kN/m^(n+2), c in kPa and phi in degrees.
#[derive(Clone, Copy)]
struct Row([f64; 5]);

/// A plate's diameter, the soil's depth, and the first and the last sinkage, m.
#[derive(Clone, Copy)]
struct Rig([f64; 4]);

impl Row {
    fn options(self) -> String {
        let [n, kc, kphi, c, phi] = self.0;
        format!("--n {n} --kc {kc}kN --kphi {kphi}kN --cohesion {c}kPa --friction-angle {phi}deg")
    }

    /// The largest relative error against Bekker's formula when a host presses the FMU's plate into `soil.toml`.
    /// A spacing of 0 is the default one.
    fn worst_error(self, folder: &Folder, Rig([diameter, depth, first, last]): Rig, spacing: f64) -> f64 {
        let ([n, kc, kphi, ..], stop_time) = (self.0, 0.8);
        folder.write("ramp.csv", format!("time,penetration\n0,0\n{stop_time},{}\n", 1.02 * last));
        folder.run(&format!(
            "run plate-rig -o out --soil soil.toml --input ramp.csv --stop-time {stop_time} --step 0.004 \
             --set plate.diameter={diameter} --set terrain.depth={depth} --set terrain.spacing={spacing}"
        ));
        let [sinkages, pressures] =
            ["reachedPenetration", "pressure"].map(|name| folder.column("out/result.csv", name));
        let readings =
            sinkages.iter().zip(pressures).filter(|(sinkage, _)| (first..=last).contains(*sinkage));
        let bekker = |sinkage: f64| 1e3 * (kc / (diameter / 2.0) + kphi) * sinkage.powf(n);
        let errors: Vec<_> =
            readings.map(|(&sinkage, pressure)| (pressure / bekker(sinkage) - 1.0).abs()).collect();
        assert!(errors.len() > 100, "{} readings", errors.len());
        errors.into_iter().fold(0.0, f64::max)
    }
}

fn written_soil(folder: &Folder) -> (String, terrafmu::scene::Soil) {
    let text = String::from_utf8(folder.read("soil.toml")).unwrap();
    let soil = terrafmu::scene::Soil::parse(&text, "soil.toml").unwrap();
    (text, soil)
}
