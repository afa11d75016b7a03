"""A 1 m x 0.3 m wheel under 5 kN at 1 m/s on the reference soil, as FMPy sees it."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from commands import run
from fmpy import simulate_fmu

LOAD, SPEED, RADIUS = 5000.0, 1.0, 0.5
SLIPS = [-0.2, 0.0, 0.2, 0.4, 0.6]
RIG = {
    "load": LOAD,
    "speed": SPEED,
    "wheel.radius": RADIUS,
    "wheel.width": 0.3,
    "wheel.friction": 0.6,
    "terrain.spacing": 0.04,
    "terrain.depth": 0.48,
}
STEADY_FROM, STOP_TIME = 3.0, 5.0

Means = dict[float, dict[str, float]]


@pytest.fixture(scope="module")
def means(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Means:
    """Each output's steady mean, by slip."""
    fmu = tmp_path_factory.mktemp("reference") / "rig.fmu"
    run(terrafmu, "pack", "wheel-rig", "--soil", "reference", "-o", fmu)

    def steady_means(slip: float) -> dict[str, float]:
        result = simulate_fmu(
            fmu, stop_time=STOP_TIME, output_interval=0.01, start_values=RIG | {"slip": slip}
        )
        steady = result[result["time"] > STEADY_FROM]
        return {name: float(np.mean(steady[name])) for name in result.dtype.names}

    return {slip: steady_means(slip) for slip in SLIPS}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_ground_carries_the_load(means: Means, slip: float) -> None:
    assert means[slip]["verticalForce"] == pytest.approx(LOAD, rel=0.01)


def test_pull_rises_with_slip_from_braking_to_driving(means: Means) -> None:
    pulls = [means[slip]["drawbarPull"] for slip in SLIPS]
    assert all(lower < higher for lower, higher in pairwise(pulls)), pulls
    assert pulls[0] < 0 < pulls[-1] < RIG["wheel.friction"] * LOAD


def test_sinkage_rises_with_driving_slip(means: Means) -> None:
    sinkages = [means[slip]["sinkage"] for slip in SLIPS if slip >= 0]
    assert all(0 < lower < higher for lower, higher in pairwise(sinkages)), sinkages


@pytest.mark.parametrize("slip", SLIPS)
def test_motor_work_covers_drawbar_work(means: Means, slip: float) -> None:
    rim_speed = SPEED / (1 - slip) if slip >= 0 else SPEED * (1 + slip)
    assert means[slip]["torque"] * rim_speed / RADIUS > means[slip]["drawbarPull"] * SPEED
