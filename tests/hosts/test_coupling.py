"""A host vehicle on the `terrain` FMU, against the same vehicle solved together with the soil.

`pytest --study -s` runs every combination, and prints the differences.
"""

import math
import re
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from vehicle import Bench, Record, Trial, Values

# Vehicle, Young's modulus, step in ms, whether the master is parallel, and declared over true mass.
Case = tuple[str, float, int, bool, float]

VEHICLES: dict[str, Values] = {
    "truck": {"radius": 0.5, "width": 0.3, "mass": 150, "share": 350},
    "forester": {"radius": 0.5, "width": 0.3, "mass": 400, "share": 300},
    "rover": {"radius": 0.15, "width": 0.12, "mass": 5, "share": 15},
}
MODULI = [1e6, 5e6]
MASS_ERRORS = [0.5, 1, 2]
LORRY_STEPS = [(ms, False) for ms in (1, 2, 5, 10)] + [(ms, True) for ms in (1, 2, 5)]
STEPS = {"truck": LORRY_STEPS, "forester": LORRY_STEPS, "rover": [(1, False), (2, False), (1, True)]}

# By argument: the cases that every run takes, and those of the study.
CASES: dict[str, tuple[list[object], list[object]]] = {
    "steady": (
        [
            ("truck", 5e6, 10, False, 2),
            ("truck", 5e6, 5, True, 0.5),
            ("forester", 1e6, 10, False, 0.5),
            ("rover", 5e6, 1, True, 2),
        ],
        [
            (name, modulus, *step, error)
            for name, modulus in product(VEHICLES, MODULI)
            for step, error in product(STEPS[name], MASS_ERRORS)
        ],
    ),
    "transient": (
        [("truck", 5e6, 2, True, 2), ("rover", 5e6, 2, False, 0.5)],
        [
            (name, modulus, *step, error)
            for name, modulus in product(VEHICLES, MODULI)
            for step, error in product(STEPS[name], MASS_ERRORS)
            if step[0] == 2
        ],
    ),
    "parking_time": ([4], [60]),
}


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for name in CASES.keys() & metafunc.fixturenames:
        metafunc.parametrize(name, CASES[name][metafunc.config.getoption("study")], ids=str)


@pytest.fixture(scope="module")
def bench(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Bench:
    return Bench(terrafmu, tmp_path_factory.mktemp("coupling"))


def ramp(time: float, start: float, length: float) -> float:
    part = min(max((time - start) / length, 0), 1)
    return part * part * (3 - 2 * part)


def load(name: str) -> float:
    return 9.81 * (VEHICLES[name]["mass"] + VEHICLES[name]["share"])


def standing(name: str, modulus: float, duration: float, **changes: float) -> Trial:
    spacing, depth = (0.015, 0.18) if name == "rover" else (0.05, 0.48)
    ground = {"soil.youngsModulus": modulus, "terrain.spacing": spacing, "terrain.depth": depth}
    return Trial(duration, VEHICLES[name] | changes, ground)


def driving(name: str, modulus: float, direction: float = 1, steering: float = 0.0) -> Trial:
    """At a diameter per second, with the wheels governed to a slip of about 0.2."""

    def driver(time: float) -> Values:
        speed = direction * 2 * VEHICLES[name]["radius"] * ramp(time, 0.1, 0.3)
        return {"towSpeed": speed, "rimSpeed": 1.4 * speed, "steering": steering * ramp(time, 0.4, 0.4)}

    return replace(standing(name, modulus, 1.8, towing=50, governing=500), driver=driver)


def assert_same_in_the_mean(name: str, coupled: Record, whole: Record) -> None:
    forces = [each.after(1).wrench[:, :, :3] / load(name) for each in (coupled, whole)]
    sinkages = [VEHICLES[name]["radius"] - each.after(1).motion[:, :, 2].mean(0) for each in (coupled, whole)]
    jitters = [np.diff(force, axis=0).std(0).max() for force in forces]
    force_error = np.abs(forces[0].mean(0) - forces[1].mean(0)).max()
    sinkage_error = np.abs(sinkages[0] / sinkages[1] - 1).max()
    print(f" force {force_error:.4f} sinkage {sinkage_error:.4f} jitter {jitters[0] - jitters[1]:+.4f}")
    assert force_error < 0.02
    assert sinkage_error < 0.05
    assert jitters[0] < jitters[1] + 0.01
    assert coupled.warnings == []


@cache
def steady_reference(bench: Bench, name: str, modulus: float, step: float) -> Record:
    return bench.as_one_scene(driving(name, modulus), step)


def test_pull_and_sinkage_are_those_of_one_scene(bench: Bench, steady: Case) -> None:
    name, modulus, milliseconds, parallel, mass_error = steady
    whole = steady_reference(bench, name, modulus, milliseconds / 1000)
    assert whole.after(1).wrench[:, :, 0].mean() > 0.05 * load(name)
    coupled = bench.coupled(driving(name, modulus), milliseconds / 1000, parallel, mass_error)
    assert_same_in_the_mean(name, coupled, whole)


@pytest.mark.parametrize("event", [1e-6, 5e-4])
def test_short_steps_up_to_events_change_nothing(bench: Bench, event: float) -> None:
    coupled = bench.coupled(driving("truck", 5e6), 0.005, parallel=True, event=event)
    assert_same_in_the_mean("truck", coupled, steady_reference(bench, "truck", 5e6, 0.005))


def test_reversing_while_steering_is_as_in_one_scene(bench: Bench) -> None:
    trial = driving("truck", 1e6, direction=-1, steering=0.3)
    whole = bench.as_one_scene(trial, 0.005)
    assert np.abs(whole.after(1).wrench[:, :2, 1]).mean() > 0.01 * load("truck")
    assert_same_in_the_mean("truck", bench.coupled(trial, 0.005), whole)


def first_peak(signal: np.ndarray) -> int:
    """The index of the highest value in the first swing that comes within a fifth of the highest of all."""
    highest = np.maximum.accumulate(signal)
    has_fallen = (highest > 0.8 * signal.max()) & (signal < 0.8 * highest)
    return int(signal[: np.flatnonzero(has_fallen)[0]].argmax())


def assert_same_peak(signals: list[np.ndarray]) -> None:
    firsts = [first_peak(signal) for signal in signals]
    # The top of a parabola through three means, each at the middle of its step.
    tops = [np.polyfit([-1, 0, 1], s[i - 1 : i + 2], 2) for s, i in zip(signals, firsts, strict=True)]
    times = [i + 0.5 - b / (2 * a) for i, (a, b, _) in zip(firsts, tops, strict=True)]
    peaks = [c - b * b / (4 * a) for a, b, c in tops]
    # A force that levels off has no one time for its top.
    between = slice(min(firsts), max(firsts) + 1)
    is_level = between.stop - between.start > 4 and all(np.ptp(s[between]) < 0.02 * s.max() for s in signals)
    lateness = 0 if is_level else times[0] / times[1] - 1
    print(f" peak {peaks[0] / peaks[1] - 1:+.4f} time {lateness:+.4f}{' level' * is_level}")
    assert peaks[0] == pytest.approx(peaks[1], rel=0.1)
    assert abs(lateness) <= 0.1


def test_a_drop_lands_and_bounces_as_in_one_scene(bench: Bench, transient: Case) -> None:
    name, modulus, _, parallel, mass_error = transient
    trial = standing(name, modulus, 0.3, gap=0.05)
    records = [bench.coupled(trial, 0.002, parallel, mass_error), bench.as_one_scene(trial, 0.002)]
    assert not records[0].wrench[:20].any()
    assert_same_peak([each.wrench[:, :, 2].mean(1) for each in records])
    assert_same_peak([each.motion[:, :, 9].mean(1) for each in records])


def test_a_torque_step_is_answered_as_in_one_scene(bench: Bench, transient: Case) -> None:
    name, modulus, _, parallel, mass_error = transient
    torque = 0.25 * load(name) * VEHICLES[name]["radius"]
    trial = replace(
        standing(name, modulus, 0.9), driver=lambda time: {"motorTorque": torque * (time > 0.799)}
    )
    records = [bench.coupled(trial, 0.002, parallel, mass_error), bench.as_one_scene(trial, 0.002)]
    assert_same_peak([each.after(0.8).wrench[:, :, 0].mean(1) for each in records])


@pytest.mark.parametrize(("modulus", "step", "parallel"), [(1e6, 0.01, False), (5e6, 0.005, True)])
def test_parked_on_a_slope_it_stays_put(
    bench: Bench, parking_time: float, modulus: float, step: float, parallel: bool
) -> None:
    slope, trial = math.radians(15), standing("truck", modulus, 3 + parking_time, governing=1e9)
    gravity = {"gravity[1]": -9.81 * math.sin(slope), "gravity[3]": -9.81 * math.cos(slope)}
    parked = bench.coupled(replace(trial, ground=trial.ground | gravity), step, parallel, 2).after(3)
    creep = np.ptp(parked.motion[:, :, 0], axis=0).max()
    print(f" creep {1000 * creep:.4f} mm")
    assert creep < 0.001 * parking_time / 60
    assert parked.wrench[:, :, 0].mean() == pytest.approx(load("truck") * math.sin(slope), rel=0.001)


@pytest.mark.parametrize("gap", [0.001, 0, -0.005, -0.02])
def test_a_start_near_the_surface_gives_no_kick(bench: Bench, gap: float) -> None:
    record = bench.coupled(standing("truck", 5e6, 0.3, gap=gap), 0.005)
    assert record.motion[:, :, 2].max() < 0.5 + gap
    # A weight that is let go on a spring loads it with twice that weight.
    assert record.wrench[:, :, 2].max() < 2 * load("truck")


@pytest.mark.parametrize(("step", "parallel"), [(0.032, False), (0.1, False), (0.016, True), (0.05, True)])
def test_a_step_that_is_too_long_is_reported_with_one_that_does(
    bench: Bench, step: float, parallel: bool
) -> None:
    trial = standing("truck", 5e6, 0.8)
    [warning] = bench.coupled(trial, step, parallel).warnings
    advised = float(re.findall(r"too long.* use a step of ([\d.]+) ms", warning)[0]) / 1000
    assert 0.002 <= advised < step
    calm = bench.coupled(trial, advised, parallel)
    assert calm.warnings == []
    assert np.abs(np.diff(calm.after(0.6).wrench[:, :, 2], axis=0)).max() < 0.05 * load("truck")


@pytest.mark.parametrize(("step", "parallel"), [(0.01, False), (0.005, True)])
def test_a_vehicle_drives_off_a_road_without_chatter(
    terrafmu: Path, tmp_path: Path, step: float, parallel: bool
) -> None:
    bench = Bench(terrafmu, tmp_path, "\n[roads.yard]\nx = [-9, 2.7]\ny = [-5, 5]\n")
    record = bench.coupled(replace(driving("truck", 1e6), duration=2.3), step, parallel)
    on_road = record.wrench[round(0.7 / step) : round(1.1 / step), :, 2] / load("truck")
    assert on_road.mean() == pytest.approx(1, abs=0.02)
    assert np.abs(np.diff(on_road, axis=0)).max() < 0.02
    front, rear = (0.5 - record.motion[-1, wheel, 2] for wheel in (0, 2))
    assert front > 0.03 > rear
    assert record.warnings == []
