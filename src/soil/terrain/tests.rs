use super::{Column, Handover, Terrain, TerrainModel, TerrainScratch, TerrainSettings, Zone};
use crate::{
    math::{
        Vec3, Workers,
        wide::{LANES, Slab},
    },
    soil::material::SoilParameters,
};

const SPACING: f64 = 0.04;
const GRAVITY: Vec3 = Vec3::new(0.0, 0.0, -9.81);
const LOAM: SoilParameters = SoilParameters::REFERENCE;
const SAND: SoilParameters = SoilParameters { cohesion: 0.0, youngs_modulus: 3e5, ..LOAM };

/// Soil with no bodies on it, that is awake around the origin.
struct Bed {
    model: TerrainModel,
    terrain: Terrain,
    scratch: TerrainScratch,
    workers: Workers,
}

impl Bed {
    /// `depth` and `reach` are in spacings.
    fn new(soil: SoilParameters, gravity: Vec3, depth: f64, reach: f64) -> Self {
        let settings = TerrainSettings { spacing: SPACING, depth: depth * SPACING, active_scale: 1.0 };
        let model = TerrainModel::new(&soil, &settings, SPACING, gravity).unwrap();
        let workers = Workers::new(1).unwrap();
        let mut bed =
            Self { model, terrain: Terrain::default(), scratch: TerrainScratch::default(), workers };
        bed.wake(&[Zone { low: [0.0; 2], high: [0.0; 2], reach }]);
        bed
    }

    fn wake(&mut self, zones: &[Zone]) {
        self.terrain.choose_awake(&self.model, &mut self.scratch, zones).unwrap();
        self.terrain.carry(&self.model, &mut self.scratch, &self.workers, &[], true);
    }

    fn carry(&mut self, handovers: &[Handover]) {
        self.terrain.carry(&self.model, &mut self.scratch, &self.workers, handovers, false);
    }

    fn substep(&mut self) {
        if self.terrain.has_drifted() {
            self.carry(&[]);
        }
        let Self { model, terrain, scratch, workers } = self;
        terrain.update_stress(model, scratch, workers, model.max_substep);
        terrain.accelerate_sites(model, scratch, workers, model.max_substep).unwrap();
    }

    fn run(&mut self, duration: f64) {
        (0..(duration / self.model.max_substep) as usize).for_each(|_| self.substep());
    }

    /// In spacings.
    fn height(&self, column: [i32; 2]) -> f64 {
        self.terrain.heights(&self.model, Column(column).tile()).0[Column(column).lane()].into()
    }

    /// Digs `step` spacings off the columns with x from 0 to 8, and piles them on those from -8 to 0.
    fn cut_a_cliff(&mut self, step: f64) {
        let columns = (0..8).flat_map(|x| (-8..8).map(move |y| (x, y)));
        let handover =
            |(x, y)| Handover { from: Column([x, y]), to: Some(Column([-1 - x, y])), volume: step };
        self.carry(&columns.map(handover).collect::<Vec<_>>());
    }

    /// The mass-weighted loss of voids, and the x of its centre in spacings.
    fn compaction(&self) -> (f64, f64) {
        let (mut total, mut moment) = (0.0, 0.0);
        for (key, tile) in self.terrain.keys.iter().zip(&self.terrain.tiles) {
            for (cells, lane) in tile.cells.iter().flat_map(|cells| (0..LANES).map(move |lane| (cells, lane)))
            {
                let lost = f64::from(cells.mass.0[lane] * (1.0 - cells.point.voids.0[lane]));
                total += lost;
                moment += lost * (f64::from(Column::new(*key, lane).0[0]) + 0.5);
            }
        }
        (total, moment / total)
    }

    /// Takes 1 % of the voids out of one tile.
    fn compact_a_tile(&mut self) {
        let slot = self.terrain.slot([-1, 0]).unwrap();
        self.terrain.tiles[slot].cells.iter_mut().for_each(|cells| cells.point.voids = Slab::uniform(0.99));
        self.carry(&[]);
    }
}

#[test]
fn untouched_soil_moves_under_a_tenth_of_a_millimetre_in_ten_seconds() {
    let tilted = Vec3::new(-2.5, 2.0, -9.27);
    let cases = [
        (LOAM, GRAVITY, 12.0),
        (LOAM, GRAVITY, 5.05),
        (LOAM, tilted, 7.5),
        (SAND, GRAVITY, 12.0),
        (SAND, tilted, 6.3),
        (SoilParameters { friction_angle: 0.0, ..LOAM }, GRAVITY, 12.0),
        (SoilParameters { friction_angle: 0.0, ..SAND }, GRAVITY, 6.0),
        (SoilParameters { preconsolidation: 0.0, dilation_angle: 0.3, ..SAND }, GRAVITY / 6.0, 6.0),
    ];
    for (case, (soil, gravity, depth)) in cases.into_iter().enumerate() {
        let mut bed = Bed::new(soil, gravity, depth, 7.0);
        // No carry resets the displacements, so they are those of the whole run.
        for _ in 0..(10.0 / bed.model.max_substep) as usize {
            assert!(!bed.terrain.has_drifted(), "case {case}");
            bed.substep();
        }
        let slabs = bed.terrain.sites.iter().flatten().flat_map(|sites| &sites.displacement);
        let furthest = slabs.flat_map(|slab| slab.0).fold(0.0, |furthest, moved| moved.abs().max(furthest));
        assert!(f64::from(furthest) * SPACING < 1e-4, "case {case}: {furthest} spacings");
        assert!((bed.height([0, 0]) - depth).abs() * SPACING < 1e-4, "case {case}");
    }
}

#[test]
fn a_layer_rings_at_the_periods_of_its_two_kinds_of_wave() {
    let (bulk, shear) = (LOAM.bulk_modulus(), LOAM.shear_modulus());
    for (axis, modulus) in [(2, bulk + 4.0 * shear / 3.0), (0, shear)] {
        // A quarter of a wave fits in the layer. Nothing from the edge arrives before the surface first stops.
        let mut bed = Bed::new(LOAM, Vec3::zeros(), 12.0, 32.0);
        for (level, sites) in bed.terrain.sites.iter_mut().flat_map(|sites| sites.iter_mut().enumerate()) {
            sites.velocity[axis] =
                Slab::uniform(-1e-3 * ((level + 1) as f64 / 12.0 * 90f64.to_radians()).sin());
        }
        let middle = bed.terrain.slot([0, 0]).unwrap();
        let speed = |bed: &Bed| f64::from(bed.terrain.sites[middle][11].velocity[axis].0[0]);
        // The first substep finds no strain yet, and velocities belong to the middle of a substep.
        let (mut substeps, mut before) = (-1.5, speed(&bed));
        while speed(&bed) < 0.0 {
            before = speed(&bed);
            bed.substep();
            substeps += 1.0;
        }
        let stopped = (substeps + before / (before - speed(&bed))) * bed.model.max_substep;
        let quarter_period = 12.0 * SPACING / (modulus / LOAM.density).sqrt();
        // The viscosity damps this mode by about 0.5 %, and the lattice slows it by less.
        assert!((stopped / quarter_period - 1.0).abs() < 0.015, "{stopped} s, not {quarter_period} s");
    }
}

#[test]
fn the_substep_is_stable_on_any_surface_and_not_by_much() {
    let growth = |poisson_ratio: f64, pattern: fn(i32, i32) -> i32, stretch: f64| {
        let rock = SoilParameters { poisson_ratio, cohesion: 1e12, preconsolidation: 1e12, ..LOAM };
        let mut bed = Bed::new(rock, Vec3::zeros(), 9.0, 9.0);
        let columns = (-6..6).flat_map(|x| (-6..6).map(move |y| [x, y]));
        let dig = |[x, y]: [i32; 2]| Handover {
            from: Column([x, y]),
            to: Some(Column([-7, y])),
            volume: 0.37 * f64::from(pattern(x, y)),
        };
        bed.carry(&columns.map(dig).collect::<Vec<_>>());
        bed.model.max_substep *= stretch;
        let speeds = |bed: &mut Bed, change: &mut dyn FnMut(&mut f32)| {
            let slabs = bed.terrain.sites.iter_mut().flatten().flat_map(|sites| &mut sites.velocity);
            slabs.flat_map(|slab| &mut slab.0).for_each(change);
        };
        let mut noise = (0u16..).map(|count| 1e-9 * f32::from(count).powi(2).sin());
        speeds(&mut bed, &mut |speed| *speed = noise.next().unwrap());
        let mut fastest = 0.0;
        for _ in 0..300 {
            bed.substep();
            speeds(&mut bed, &mut |speed| fastest = speed.abs().max(fastest));
            if fastest > 1e-7 {
                break;
            }
        }
        fastest / 1e-9
    };
    let chequered = |x: i32, y: i32| 20 * ((x ^ y) & 1);
    let jagged = |x: i32, y: i32| (x * x * 7 + y * (x + 3) * 13).rem_euclid(23);
    let patterns = [chequered, jagged, |x, _| 20 * (x & 1), |x, y| 20 * ((x | y) & 1)];
    for poisson_ratio in [0.0, 0.3, 0.49] {
        for (case, pattern) in patterns.into_iter().enumerate() {
            assert!(growth(poisson_ratio, pattern, 1.0) < 100.0, "nu {poisson_ratio}, case {case}");
        }
        assert!(growth(poisson_ratio, chequered, 1.15) > 100.0, "nu {poisson_ratio}");
    }
}

#[test]
fn a_cliff_of_sand_slumps_to_no_more_than_its_friction_angle_and_keeps_its_mass() {
    let mut bed = Bed::new(SAND, GRAVITY, 6.0, 20.0);
    bed.cut_a_cliff(3.0);
    bed.run(2.0);
    // It flows at atan(sin phi), and its momentum takes it a little further. The toe is only a cell high.
    let face = ((bed.height([-4, 0]) - bed.height([3, 0])) / 7.0).atan().to_degrees();
    assert!((18.0..=30.0).contains(&face), "{face} degrees");
    assert!(bed.terrain.mass_error().abs() < 1e-6);
}

#[test]
fn sand_stands_and_sleeps_two_degrees_under_its_friction_angle_and_fails_five_over_it() {
    for (degrees, diagonal) in [(28.0f64, 0), (28.0, 1), (35.0, 0), (35.0, 1)] {
        // A valley ten cells deep, across x or across the diagonal.
        let mut bed = Bed::new(SoilParameters { preconsolidation: 1e8, ..SAND }, GRAVITY, 12.0, 34.0);
        let across = |x: i32, y: i32| f64::from(x + diagonal * y) / f64::from(1 + diagonal).sqrt();
        let dig = |[x, y]: [i32; 2]| Handover {
            from: Column([x, y]),
            to: None,
            volume: ((24.0 - across(x, y).abs()) * degrees.to_radians().tan()).clamp(0.0, 10.0),
        };
        bed.carry(&Vec::from_iter((-34..34).flat_map(|x| (-34..34).map(move |y| dig([x, y])))));
        bed.run(2.0);
        let [low, high] = if diagonal == 0 { [[10, 0], [18, 0]] } else { [[7, 7], [13, 13]] };
        let run = across(high[0], high[1]) - across(low[0], low[1]);
        let face = ((bed.height(high) - bed.height(low)) / run).atan().to_degrees();
        bed.wake(&[]);
        if degrees < 30.0 {
            assert!((face - degrees).abs() < 0.5 && bed.terrain.cells_awake() == 0, "{face}, {diagonal}");
        } else {
            assert!(face < 30.0, "{face}, {diagonal}");
        }
    }
}

#[test]
fn a_slowly_poured_heap_rests_between_the_angle_of_flow_and_that_of_friction() {
    let mut bed = Bed::new(SoilParameters { preconsolidation: 1e8, ..SAND }, GRAVITY, 2.0, 22.0);
    for _ in 0..2400 {
        for column in [[0, 0], [-1, 0], [0, -1], [-1, -1]].map(Column) {
            let tile = &mut bed.terrain.tiles[bed.terrain.keys.binary_search(&column.tile()).unwrap()];
            let top = tile.surface.top_level.0[column.lane()] as usize;
            tile.cells[top].mass.0[column.lane()] += 0.25;
        }
        bed.carry(&[]);
        bed.run(0.01);
    }
    bed.run(1.0);
    // Without dilation, flow stops at atan(sin phi).
    let flowing = 0.5f64.atan().to_degrees();
    for (high, low, run) in [([4, 0], [11, 0], 7.0), ([3, 3], [8, 8], 50f64.sqrt())] {
        let flank = ((bed.height(high) - bed.height(low)) / run).atan().to_degrees();
        assert!((flowing - 2.0..=30.0).contains(&flank), "{flank} degrees");
    }
}

#[test]
fn a_cliff_of_clay_under_its_critical_height_stands() {
    // An upright face stands up to 2 c / (density g) at least, here 0.48 m.
    let mut bed = Bed::new(SoilParameters { cohesion: 4e3, friction_angle: 0.0, ..LOAM }, GRAVITY, 6.0, 16.0);
    bed.cut_a_cliff(3.0);
    bed.run(1.0);
    assert!((bed.height([-1, 0]) - bed.height([0, 0]) - 6.0).abs() < 0.1);
}

#[test]
fn compaction_travels_with_the_soil() {
    let mut bed = Bed::new(LOAM, GRAVITY, 4.0, 24.0);
    bed.compact_a_tile();
    let (total, centre) = bed.compaction();
    for _ in 0..20 {
        // Soil can only move between sites that are free, so the motion dies out towards the edge.
        for (key, sites) in bed.terrain.keys.iter().zip(&mut bed.terrain.sites) {
            if key.iter().all(|index| (-4..4).contains(index)) {
                sites.iter_mut().for_each(|sites| sites.displacement[0] = Slab::uniform(0.1));
            }
        }
        bed.carry(&[]);
    }
    // The lowest of the four cells lies on firm ground, and moves half as far.
    let (moved_total, moved_centre) = bed.compaction();
    assert!((moved_centre - centre - 2.0 * 3.5 / 4.0).abs() < 0.02, "from {centre} to {moved_centre}");
    assert!((moved_total / total - 1.0).abs() < 1e-2, "from {total} to {moved_total}");
    assert!(bed.terrain.mass_error().abs() < 1e-7);
}

#[test]
fn soil_wakes_with_the_shape_and_compaction_that_it_fell_asleep_with() {
    let mut bed = Bed::new(LOAM, GRAVITY, 6.0, 16.0);
    bed.compact_a_tile();
    bed.cut_a_cliff(0.7);
    let profile = |bed: &Bed| Vec::from_iter((-12..12).map(|x| bed.height([x, 1])));
    let (before, (compaction, _)) = (profile(&bed), bed.compaction());
    bed.wake(&[]);
    assert_eq!(bed.terrain.cells_awake(), 0);
    let asleep = profile(&bed);
    bed.wake(&[Zone { low: [0.0; 2], high: [0.0; 2], reach: 16.0 }]);
    for heights in [asleep, profile(&bed)] {
        assert!(heights.iter().zip(&before).all(|(now, before)| (now - before).abs() < 1e-4));
    }
    assert!((bed.compaction().0 / compaction - 1.0).abs() < 1e-3);
    assert!(bed.terrain.mass_error().abs() < 1e-7);
}

#[test]
fn a_slope_stays_awake_while_it_flows_and_then_sleeps() {
    let mut bed = Bed::new(SAND, GRAVITY, 6.0, 16.0);
    bed.cut_a_cliff(3.0);
    let awake_after = [0.1, 0.2, 0.5, 1.0, 1.0].map(|duration| {
        bed.run(duration);
        bed.wake(&[]);
        bed.terrain.cells_awake() > 0
    });
    assert!(matches!(awake_after, [true, true, _, _, false]), "{awake_after:?}");
}

#[test]
fn neither_threads_nor_old_scratch_change_a_bit() {
    let slumped = |threads, keeps_scratch: bool| {
        let mut bed = Bed { workers: Workers::new(threads).unwrap(), ..Bed::new(SAND, GRAVITY, 5.0, 14.0) };
        bed.cut_a_cliff(3.0);
        for _ in 0..100 {
            bed.substep();
            if !keeps_scratch {
                bed.scratch = TerrainScratch::default();
            }
        }
        bed.terrain
    };
    let plain = slumped(1, true);
    assert!(slumped(3, true) == plain && slumped(1, false) == plain);
}

/// How many cells along a line hold between 5 and 95 % of a step in voids from 0.9 to 1.
fn blurred(voids: impl Iterator<Item = f32>) -> usize {
    voids.filter(|voids| (0.905..0.995).contains(voids)).count()
}

#[test]
fn elastic_motion_to_and_fro_leaves_the_edges_of_compacted_soil_sharp() {
    let mut bed = Bed::new(LOAM, Vec3::zeros(), 12.0, 24.0);
    for (key, tile) in bed.terrain.keys.iter().zip(&mut bed.terrain.tiles) {
        let compacted = tile.cells.iter_mut().skip(6).filter(|_| key[0] >= 0);
        compacted.for_each(|cells| cells.point.voids = Slab::uniform(0.9));
    }
    // Ten passes, each of which presses the surface down by half a cell and the soil aside by a fifth of one.
    for sign in (0..100).map(|step| if step % 10 < 5 { 1.0 } else { -1.0 }) {
        let cells = bed.terrain.tiles.iter_mut().flat_map(|tile| &mut tile.cells);
        cells.flat_map(|cells| &mut cells.point.pressure.0).for_each(|pressure| *pressure += sign * 7e3);
        for (key, sites) in bed.terrain.keys.iter().zip(&mut bed.terrain.sites) {
            if key.iter().all(|index| (-4..4).contains(index)) {
                sites
                    .iter_mut()
                    .for_each(|sites| sites.displacement[0] = Slab::uniform(f64::from(sign) * 0.04));
            }
        }
        bed.carry(&[]);
    }
    let voids = |x: i32, level: usize| {
        let column = Column([x, 0]);
        bed.terrain.tiles[bed.terrain.slot(column.tile()).unwrap()].cells[level].point.voids.0[column.lane()]
    };
    let widths = [blurred((0..11).map(|level| voids(8, level))), blurred((-8..8).map(|x| voids(x, 9)))];
    assert!(widths.iter().all(|&width| width <= 2), "{widths:?}");
}
