"""The `traction` scene against the wheel rig, symmetry, and the balances of force and power."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import fmpy
import numpy as np
import pytest
from commands import run
from vehicle import Values, started

LOAD, RADIUS = 5000, 0.5
# The accuracy asked of any coupling: pull within 0.02 of the load, and sinkage within 5 %.
FORCE_TOLERANCE, SINKAGE_TOLERANCE = 0.02 * LOAD, 0.05
OUTPUTS = ["drawbarPull", "torque", "sinkage", "slip"]

Driver = Callable[[float], Values]


def outputs(wheel: int = 1) -> list[str]:
    return [f"wheel[{wheel}].{name}" for name in OUTPUTS]


def inputs(speed: float, spin: float, load: float = LOAD) -> Values:
    return {"speed": speed, "wheel[1].spinRate": spin, "wheel[1].load": load}


def unpacked(terrafmu: Path, folder: Path, *arguments: str) -> Path:
    run(terrafmu, "pack", *arguments, "--soil", "reference", "-o", folder / "ground.fmu")
    return Path(fmpy.extract(folder / "ground.fmu", folder / "ground"))


def prescribed(fmu: Path, driver: Driver, stop: float, step: float, names: list[str]) -> np.ndarray:
    """A row of outputs per step."""
    rows = []
    with started(fmu, driver(0)) as ground:
        for time in step * np.arange(round(stop / step)):
            ground.update(driver(time))
            ground.fmu.doStep(time, step)
            rows.append(ground.get(names))
    assert ground.messages == []
    assert np.isfinite(rows).all()
    return np.array(rows)


def mean_of_last_second(rows: np.ndarray, step: float) -> np.ndarray:
    return np.asarray(rows[-round(1 / step) :].mean(axis=0))


def last_second(fmu: Path, driver: Driver, stop: float = 2, step: float = 0.01) -> np.ndarray:
    return mean_of_last_second(prescribed(fmu, driver, stop, step, outputs()), step)


def assert_agree(found: np.ndarray, expected: np.ndarray) -> None:
    assert found[0] == pytest.approx(expected[0], abs=FORCE_TOLERANCE)
    assert found[1] == pytest.approx(expected[1], abs=FORCE_TOLERANCE * RADIUS)
    assert found[2] == pytest.approx(expected[2], rel=SINKAGE_TOLERANCE)


@pytest.fixture(scope="module")
def one_wheel(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return unpacked(terrafmu, tmp_path_factory.mktemp("traction"), "traction", "--wheels=1")


@pytest.fixture(scope="module")
def steady(one_wheel: Path) -> np.ndarray:
    return last_second(one_wheel, lambda _: inputs(1, 2.5))


@pytest.mark.parametrize(("spin", "load"), [(1.6, 5000), (2.5, 5000), (4, 3000)])
def test_one_wheel_agrees_with_the_rig(
    terrafmu: Path, one_wheel: Path, spin: float, load: float, tmp_path: Path
) -> None:
    rig = unpacked(terrafmu, tmp_path, "wheel-rig")
    same = {"speed": 1, "slip": 0, "spinRate": spin - 1 / RADIUS, "load": load}
    expected = mean_of_last_second(prescribed(rig, lambda _: same, 2.5, 0.01, OUTPUTS[:3]), 0.01)
    assert_agree(last_second(one_wheel, lambda _: inputs(1, spin, load)), expected)


def test_the_rear_wheel_gains_from_the_front_one_s_rut(
    terrafmu: Path, steady: np.ndarray, tmp_path: Path
) -> None:
    in_line = ["--set=wheel[i].offset[2]=0", "--set=wheel[2].offset[1]=-1.5"]
    fmu = unpacked(terrafmu, tmp_path, "traction", "--wheels=2", *in_line)
    means = mean_of_last_second(prescribed(fmu, lambda _: {}, 3.5, 0.01, outputs(1) + outputs(2)), 0.01)
    front, rear = means.reshape(2, -1)

    assert_agree(front, steady)
    assert rear[0] > 1.05 * front[0]
    assert 0 < rear[2] - front[2] < 0.5 * front[2]


def test_at_standstill_the_wheel_rests(one_wheel: Path) -> None:
    pull, torque, sinkage, slip = prescribed(one_wheel, lambda _: inputs(0, 0), 2, 0.01, outputs())[100:].T
    assert np.abs(pull).max() < FORCE_TOLERANCE
    assert np.abs(torque).max() < FORCE_TOLERANCE * RADIUS
    assert sinkage.min() > 0.01
    assert np.ptp(sinkage) < 1e-4
    assert not slip.any()


def test_reverse_mirrors_forward(one_wheel: Path, steady: np.ndarray) -> None:
    reverse = last_second(one_wheel, lambda _: inputs(-1, -2.5))
    assert_agree(reverse * [-1, -1, 1, -1], steady)
    assert reverse[3] == pytest.approx(-0.2, abs=1e-3)


@pytest.mark.parametrize("load", [0, -1000])
def test_an_unloaded_wheel_feels_nothing(one_wheel: Path, load: float) -> None:
    pull, torque, sinkage, _ = prescribed(one_wheel, lambda _: inputs(1, 2.5, load), 1, 0.01, outputs()).T
    assert np.abs(pull).max() < 1
    assert np.abs(torque).max() < 1
    assert np.abs(sinkage).max() < 1e-3


def test_a_wheel_that_is_unloaded_and_loaded_again_pulls_as_before(
    one_wheel: Path, steady: np.ndarray
) -> None:
    found = last_second(one_wheel, lambda time: inputs(1, 2.5, 0 if 0.5 < time < 1 else LOAD), stop=3)
    assert_agree(found, steady)


@pytest.mark.parametrize("step", [0.1, 1])
def test_long_steps_give_the_same_means(one_wheel: Path, steady: np.ndarray, step: float) -> None:
    assert_agree(last_second(one_wheel, lambda _: inputs(1, 2.5), step=step), steady)


@pytest.mark.parametrize("step", [0.002, 0.01, 0.1, 1])
@pytest.mark.parametrize("before", [0, 2])
def test_a_jump_in_speed_is_forgotten(
    one_wheel: Path, steady: np.ndarray, before: float, step: float
) -> None:
    def driver(time: float) -> Values:
        speed = before if time < 1 - step / 2 else 1
        return inputs(speed, 2.5 * speed)

    rows = prescribed(one_wheel, driver, 3, step, outputs())
    assert_agree(mean_of_last_second(rows, step), steady)
    assert np.abs(rows[:, 0]).max() < LOAD


MASS, SPIN_INERTIA = LOAD / 9.81, 12.5  # kg; kg m2, as the default wheel's
MOTOR_TORQUE, DRAG, START, STOP = 800, 500, 0.4, 2.4  # N m, N s/m, s, s


@dataclass
class Drive:
    """By step: the motion at its end, and the ground's answer over it."""

    step: float
    speed: np.ndarray
    spin: np.ndarray
    pull: np.ndarray
    torque: np.ndarray
    sinkage: np.ndarray

    def means(self) -> np.ndarray:
        return mean_of_last_second(np.c_[self.pull, self.torque, self.sinkage], self.step)


def drive_off(fmu: Path, step: float) -> Drive:
    """A quarter of a vehicle stands, and is then driven by a constant torque against a linear drag."""
    speed = spin = 0.0
    rows = []
    with started(fmu, {}) as ground:
        for time in step * np.arange(round(STOP / step)):
            ground.update(inputs(speed, spin))
            ground.fmu.doStep(time, step)
            pull, torque, sinkage, _ = ground.get(outputs())
            speed += step * (pull - DRAG * speed) / MASS
            spin += step * (MOTOR_TORQUE * (time > START - step / 2) - torque) / SPIN_INERTIA
            rows.append((speed, spin, pull, torque, sinkage))
    assert ground.messages == []
    return Drive(step, *np.transpose(rows))


@pytest.fixture(scope="module")
def finely(one_wheel: Path) -> Drive:
    return drive_off(one_wheel, 0.0005)


@pytest.mark.parametrize("step", [0.001, 0.002, 0.005, 0.01])
def test_a_vehicle_drives_off_without_chatter(one_wheel: Path, finely: Drive, step: float) -> None:
    drive = drive_off(one_wheel, step)
    standing = slice(round(START / step))
    # An alternation of amplitude A from step to step has second differences of 4 A.
    chatter = [np.sqrt(np.mean(np.diff(each, 2) ** 2)) / 4 for each in (drive.pull, drive.torque / RADIUS)]
    into_ground = step * (drive.torque * drive.spin - drive.pull * drive.speed)

    assert np.abs(drive.speed[standing]).max() < 0.01
    assert max(chatter) < 0.01 * LOAD
    assert finely.speed[-1] > 0.5
    assert drive.speed[-1] == pytest.approx(finely.speed[-1], rel=0.05)
    assert drive.spin[-1] == pytest.approx(finely.spin[-1], rel=0.05)
    assert_agree(drive.means(), finely.means())
    # The ground takes energy in every tenth of a second of the drive.
    assert np.all(into_ground[standing.stop :].reshape(20, -1).sum(axis=1) > 0)
