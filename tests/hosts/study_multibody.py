"""The package's MultiBody ground, with the Modelica Standard Library that MODELICAPATH leads to.

pytest collects this file only when it is named: see docs/openmodelica.md.
"""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from commands import run
from openmodelica import Result, simulate

HERE = Path(__file__).parent
WHEELS = range(1, 5)
# The example's, and the times between which it cruises straight and in its turn.
WEIGHT, TURN_RADIUS, WHEELBASE = 2000 * 9.81, 7.5, 2.5
STRAIGHT, TURNING = (3.5, 5), (8, 14)


def simulate_with_library(model: str, files: list[str], folder: Path) -> Result:
    assert "MODELICAPATH" in os.environ, "set MODELICAPATH to the folder that holds the library's Modelica/"
    return simulate(model, ["Terrafmu/package.mo", *files], folder, library=True)


@pytest.fixture(scope="module")
def drive(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Result:
    folder = tmp_path_factory.mktemp("drive")
    run(terrafmu, "modelica", "terrain", "-o", folder)
    return simulate_with_library("Terrafmu.Examples.DriveAndTurn", [], folder)


@pytest.mark.parametrize("times", [STRAIGHT, TURNING])
def test_the_ground_carries_the_vehicle(drive: Result, times: tuple[float, float]) -> None:
    carried = sum(drive.mean(f"ground.wheel_force[{i},3]", *times) for i in WHEELS)
    print(f"carried {carried:.0f} N of {WEIGHT:.0f} N")
    assert carried == pytest.approx(WEIGHT, rel=0.005)


def test_it_turns_left_on_about_ackermanns_circle(drive: Result) -> None:
    times = np.linspace(*TURNING, 100)
    x, y = (
        sum(drive.at(f"ground.wheel_position[{i},{k}]", times) for i in (3, 4)) / np.float64(2)
        for k in (1, 2)
    )
    (a, b, c), *_ = np.linalg.lstsq(np.column_stack([2 * x, 2 * y, np.ones_like(x)]), x**2 + y**2)
    radius = np.sqrt(c + a**2 + b**2)
    print(f"radius {radius:.2f} m, against {TURN_RADIUS} m")
    assert radius == pytest.approx(TURN_RADIUS, rel=0.1)
    # Left is +y for the terrain, and -z in Modelica's world.
    assert b > 0.9 * radius
    assert drive["chassis.r_0[3]"][-1] < -1


def test_a_front_wheel_sinks_as_on_the_rig(drive: Result, terrafmu: Path, tmp_path: Path) -> None:
    names = {"load": "wheel_force[1,3]", "slip": "wheel_slip[1]", "speed": "wheel_velocity[1,1]"}
    settings = [f"--set={name}={drive.mean(f'ground.{source}', *STRAIGHT)}" for name, source in names.items()]
    run(terrafmu, "run", "wheel-rig", "-o", tmp_path, "--stop-time", "4", *settings)
    on_rig = Result(tmp_path / "result.csv").mean("sinkage", 2.5, 4)
    sinkage = drive.mean("ground.wheel_sinkage[1]", *STRAIGHT)
    print(f"sinkage {1e3 * sinkage:.1f} mm, against {1e3 * on_rig:.1f} mm")
    assert sinkage == pytest.approx(on_rig, rel=0.05)


def test_a_thrown_wheel_moves_as_in_one_scene_whatever_the_axes(terrafmu: Path, tmp_path: Path) -> None:
    run(terrafmu, "run", HERE / "thrown-wheel.toml", "-o", tmp_path)
    expected = Result(tmp_path / "result.csv")
    wheel = ["--set=wheel[1].mass=300", "--set=wheel[1].spinInertia=30"]
    run(terrafmu, "modelica", "terrain", "--wheels=1", *wheel, "-o", tmp_path)
    shutil.copy(HERE / "ThrownWheels.mo", tmp_path)
    result = simulate_with_library("ThrownWheels", ["ThrownWheels.mo"], tmp_path)
    for axes in ["yUp", "zUp", "askew"]:
        names = [f"position[{k}]" for k in (1, 2, 3)]
        error = max(
            np.abs(result.at(f"{axes}.{name}", expected["time"]) - expected[name]).max() for name in names
        )
        print(f"{axes}: within {1e3 * error:.1f} mm")
        # A hundredth of the way that it rolls.
        assert error < 0.015
