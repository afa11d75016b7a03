//! Strain points in groups that fill a SIMD register, and the map between their modes and the particles.
//!
//! A field has seven modes at a strain point: its gradient, and the four that the linear fit to its cell leaves.
//! In a cell of the undistorted lattice they are the Haar transform of its corners, which needs no weights.

use super::{SolidModel, cell};
use crate::math::Vec3;
use crate::math::precise::{Pack, Precise, WIDTH};
use crate::math::wide::Simd;

/// By component of the field: its gradient, and then the modes xy, xz, yz and xyz.
pub(super) type Modes<T> = [[T; 7]; 3];

/// Each mode's place in the Haar transform.
const HAAR_ORDER: [usize; 7] = [1, 2, 4, 3, 5, 6, 7];
/// A corner this near its site is on it, in spacings.
const ON_SITE: f64 = 1e-12;

/// One neighbour of each strain point, and its weight in each mode.
#[derive(Clone, Debug, Default)]
struct Link {
    particles: [u32; WIDTH],
    weights: [Pack; 7],
}

#[derive(Clone, Debug)]
enum Stencil {
    /// The particles by corner, and the factor on each mode.
    Lattice(Box<[[u32; WIDTH]; 8]>, [f64; 7]),
    Fitted(Vec<Link>),
}

#[derive(Clone, Debug)]
pub(super) struct Batch {
    /// Spare lanes repeat the last strain point, and have no volume.
    pub points: [usize; WIDTH],
    /// m^3.
    pub volumes: Pack,
    stencil: Stencil,
}

impl SolidModel {
    /// Groups the strain points of a lattice with these cell edges. Near ones go together, as they yield together.
    pub(super) fn batches(&self, origin: &Vec3, pitch: &Vec3) -> Vec<Batch> {
        let is_regular = |index: usize| {
            let corners = self.neighbours(&self.points[index]);
            let offset = |corner: usize| {
                self.positions[corners[corner].particle as usize] - self.points[index].position
            };
            self.has_cell_gradients()
                && (0..8).all(|corner| {
                    (offset(corner).component_div(pitch) - cell::signs(corner) * 0.5).amax() < ON_SITE
                })
        };
        let mut order: Vec<_> = (0..self.points.len()).collect();
        order.sort_by_key(|&index| {
            let block = (self.points[index].position - origin).component_div(pitch).map(|at| at as usize / 2);
            [block.z, block.y, block.x]
        });
        let (regular, others): (Vec<_>, Vec<_>) = order.into_iter().partition(|&index| is_regular(index));
        let factors = [0.25 / pitch.x, 0.25 / pitch.y, 0.25 / pitch.z, 0.125, 0.125, 0.125, 0.125];
        let on_lattice = regular.chunks(WIDTH).map(|members| {
            self.batch(members, |points| {
                let corners = |corner: usize| points.map(|index| self.residuals[index].particles[corner]);
                Stencil::Lattice(Box::new(std::array::from_fn(corners)), factors)
            })
        });
        let fitted = others.chunks(WIDTH).map(|members| self.batch(members, |points| self.links(points)));
        on_lattice.chain(fitted).collect()
    }

    fn batch(&self, members: &[usize], stencil: impl Fn([usize; WIDTH]) -> Stencil) -> Batch {
        let points = std::array::from_fn(|lane| members[lane.min(members.len() - 1)]);
        let volume = |lane: usize| members.get(lane).map_or(0.0, |&index| self.points[index].volume);
        Batch { points, volumes: Pack(std::array::from_fn(volume)), stencil: stencil(points) }
    }

    fn links(&self, points: [usize; WIDTH]) -> Stencil {
        let mut links: Vec<Link> = Vec::new();
        for (lane, index) in points.into_iter().enumerate() {
            let mut weights = std::collections::BTreeMap::<u32, [f64; 7]>::new();
            for each in self.neighbours(&self.points[index]) {
                weights.entry(each.particle).or_default()[..3].copy_from_slice(each.gradient.as_slice());
            }
            for cell in self.residuals.get(index).iter() {
                for (&particle, modes) in cell.particles.iter().zip(&cell.weights) {
                    weights.entry(particle).or_default()[3..].copy_from_slice(modes);
                }
            }
            links.resize_with(links.len().max(weights.len()), Link::default);
            for (link, (particle, weights)) in links.iter_mut().zip(weights) {
                link.particles[lane] = particle;
                link.weights.iter_mut().zip(weights).for_each(|(pack, weight)| pack.0[lane] = weight);
            }
        }
        Stencil::Fitted(links)
    }
}

#[inline(always)]
fn read<S: Simd>(simd: S, particles: &[u32; WIDTH], field: &[Vec3]) -> [Precise<S>; 3] {
    let mut packs = [Pack::default(); 3];
    for (lane, &particle) in particles.iter().enumerate() {
        let [value] = &field[particle as usize].data.0;
        for axis in 0..3 {
            packs[axis].0[lane] = value[axis];
        }
    }
    [packs[0].load(simd), packs[1].load(simd), packs[2].load(simd)]
}

#[inline(always)]
fn subtract<S: Simd>([x, y, z]: [Precise<S>; 3], particles: &[u32; WIDTH], field: &mut [Vec3]) {
    let packs = [x.pack(), y.pack(), z.pack()];
    for (lane, &particle) in particles.iter().enumerate() {
        let [value] = &mut field[particle as usize].data.0;
        for axis in 0..3 {
            value[axis] -= packs[axis].0[lane];
        }
    }
}

/// The Haar transform of eight corners, or its transpose.
#[inline(always)]
fn haar<S: Simd, const IS_TRANSPOSED: bool>(values: &mut [Precise<S>; 8]) {
    macro_rules! pairs {
        ($($low:literal $high:literal),*) => {$(
            let (low, high) = (values[$low], values[$high]);
            (values[$low], values[$high]) = if IS_TRANSPOSED { (low - high, low + high) } else { (low + high, high - low) };
        )*};
    }
    pairs!(0 1, 2 3, 4 5, 6 7, 0 2, 1 3, 4 6, 5 7, 0 4, 1 5, 2 6, 3 7);
}

impl Batch {
    /// The modes of a field, times a factor.
    #[inline(always)]
    pub fn modes<S: Simd>(&self, simd: S, field: &[Vec3], factor: f64) -> Modes<Precise<S>> {
        let zero = Precise::splat(simd, 0.0);
        let mut modes = [[zero; 7]; 3];
        match &self.stencil {
            Stencil::Lattice(corners, factors) => {
                let mut values = [[zero; 8]; 3];
                for (corner, particles) in corners.iter().enumerate() {
                    [values[0][corner], values[1][corner], values[2][corner]] = read(simd, particles, field);
                }
                for (modes, values) in modes.iter_mut().zip(&mut values) {
                    haar::<S, false>(values);
                    for mode in 0..7 {
                        modes[mode] = values[HAAR_ORDER[mode]] * (factors[mode] * factor);
                    }
                }
            }
            Stencil::Fitted(links) => {
                for link in links {
                    for (modes, value) in modes.iter_mut().zip(read(simd, &link.particles, field)) {
                        for (mode, weight) in modes.iter_mut().zip(&link.weights) {
                            *mode += value * factor * weight.load(simd);
                        }
                    }
                }
            }
        }
        modes
    }

    /// Takes the transpose of [`modes`](Self::modes) from a field.
    #[inline(always)]
    pub fn pull<S: Simd>(&self, simd: S, modes: &Modes<Precise<S>>, factor: f64, field: &mut [Vec3]) {
        let zero = Precise::splat(simd, 0.0);
        match &self.stencil {
            Stencil::Lattice(corners, factors) => {
                let mut values = [[zero; 8]; 3];
                for (modes, values) in modes.iter().zip(&mut values) {
                    for mode in 0..7 {
                        values[HAAR_ORDER[mode]] = modes[mode] * (factors[mode] * factor);
                    }
                    haar::<S, true>(values);
                }
                for (corner, particles) in corners.iter().enumerate() {
                    subtract([values[0][corner], values[1][corner], values[2][corner]], particles, field);
                }
            }
            Stencil::Fitted(links) => {
                for link in links {
                    let mut sums = [zero; 3];
                    for (sum, modes) in sums.iter_mut().zip(modes) {
                        for (mode, weight) in modes.iter().zip(&link.weights) {
                            *sum += *mode * weight.load(simd);
                        }
                        *sum = *sum * factor;
                    }
                    subtract(sums, &link.particles, field);
                }
            }
        }
    }
}
