//! The relief of a wheel whose lugs are given by numbers.

use std::f64::consts::TAU;

use crate::math::Vec3;

/// Straight pieces in each half of a lug.
const SEGMENTS: i32 = 4;

/// Evenly spaced bars across a cylinder's tread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lugs {
    /// Around the wheel.
    pub count: u32,
    /// Above the tread, m.
    pub height: f64,
    /// Along the tread, m.
    pub thickness: f64,
    /// By which each half is swept from the axle's direction, rad. Above 0, the middle of the V meets the ground
    /// first when rolling forward.
    pub angle: f64,
}

impl Lugs {
    /// Their surface on a cylinder about y, anticlockwise as seen from outside.
    pub fn triangles(&self, radius: f64, width: f64) -> Vec<[Vec3; 3]> {
        let mut triangles = Vec::new();
        let mut add = |[a, b, c, d]: [Vec3; 4]| triangles.extend([[a, b, c], [a, c, d]]);
        for lug in 0..self.count {
            // The cut through the lug at one y: foot and tip of its rear face, then tip and foot of its front one.
            let section = |step: i32| {
                let y = 0.5 * width * f64::from(step) / f64::from(SEGMENTS);
                let turn = TAU * f64::from(lug) / f64::from(self.count) + y.abs() * self.angle.tan() / radius;
                let (outward, forward) =
                    (Vec3::new(turn.sin(), 0.0, -turn.cos()), Vec3::new(turn.cos(), 0.0, turn.sin()));
                [(0.0, -0.5), (1.0, -0.5), (1.0, 0.5), (0.0, 0.5)].map(|(out, along)| {
                    outward * (radius + out * self.height)
                        + forward * (along * self.thickness)
                        + Vec3::y() * y
                })
            };
            for step in -SEGMENTS..SEGMENTS {
                let (right, left) = (section(step), section(step + 1));
                (0..3).for_each(|side| add([right[side], left[side], left[side + 1], right[side + 1]]));
            }
            let [a, b, c, d] = section(SEGMENTS);
            add([d, c, b, a]);
            add(section(-SEGMENTS));
        }
        triangles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::triangle::area_normal;

    #[test]
    fn the_faces_look_outward_and_enclose_the_lugs_volume() {
        for angle in [0.0, 0.5] {
            let lugs = Lugs { count: 7, height: 0.03, thickness: 0.01, angle };
            // By the divergence theorem, for the field that points away from the tread and is zero on it.
            let flux = |triangle: &[Vec3; 3]| {
                let middle = triangle.iter().sum::<Vec3>() / 3.0;
                let spoke = Vec3::new(middle.x, 0.0, middle.z);
                0.5 * area_normal(triangle).dot(&spoke.normalize()) * (spoke.norm() - 2.0)
            };
            let volume: f64 = lugs.triangles(2.0, 0.2).iter().map(flux).sum();
            assert!((volume / (7.0 * 0.03 * 0.01 * 0.2) - 1.0).abs() < 0.02, "{volume}");
        }
    }
}
