"""A regression test to copy: the laws that the vehicle must obey, and the figures that it gave before.

One binary repeats its results bit for bit, but another platform or release does not, and single samples
carry the ripple of the soil's lattice. So compare means over a steady stretch, with tolerances.
"""

import numpy as np
import pytest
from four_by_four import GRAVITY, MASS, TOW_FORCE, simulate
from ground import Array

WEIGHT = MASS * GRAVITY


@pytest.fixture(scope="module")
def towing() -> dict[str, Array]:
    """The last second and a half, in which the rear wheels run in the front wheels' ruts."""
    result = simulate(soil="sandy-loam", step=0.005, stop=6)
    return {name: values[result["time"] > 4.5] for name, values in result.items()}


def test_the_ground_carries_the_weight_and_the_tow(towing: dict[str, Array]) -> None:
    assert towing["load"].sum(axis=1).mean() == pytest.approx(WEIGHT, rel=0.01)
    assert towing["pull"].sum(axis=1).mean() == pytest.approx(TOW_FORCE, abs=0.005 * WEIGHT)


def test_no_wheel_chatters(towing: dict[str, Array]) -> None:
    assert np.all(towing["load"].std(axis=0) < 0.05 * WEIGHT / 4)


def test_speed_pull_and_sinkage_are_as_recorded(towing: dict[str, Array]) -> None:
    # Recorded from this model, not measured. Record them anew when you mean to change it.
    assert towing["speed"].mean() == pytest.approx(1.221, rel=0.03)
    assert towing["pull"].mean(axis=0) == pytest.approx([790, 790, 710, 710], abs=0.02 * WEIGHT / 4)
    assert towing["sinkage"].mean(axis=0) == pytest.approx([0.0297, 0.0297, 0.045, 0.045], rel=0.05)
