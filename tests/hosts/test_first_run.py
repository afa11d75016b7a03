"""`terrain` and `traction` do something sensible in FMPy with nothing connected, for any number of wheels."""

from pathlib import Path

import numpy as np
import pytest
from commands import fmpy, run
from fmpy.util import read_csv

pytestmark = pytest.mark.parametrize("wheels", [1, 4, 16])


def first_run(terrafmu: Path, scene: str, wheels: int, folder: Path) -> np.ndarray:
    fmu = folder / "ground.fmu"
    run(terrafmu, "pack", scene, "--wheels", str(wheels), "-o", fmu)
    assert fmpy("validate", fmu).strip() == "No problems found."
    shortened = ["--stop-time", "0.8"] if wheels > 4 else []
    log = fmpy("simulate", fmu, "--output-file", folder / "result.csv", *shortened)
    assert "WARNING" not in log.upper()
    result = read_csv(folder / "result.csv")
    assert all(np.isfinite(result[name]).all() for name in result.dtype.names)
    return np.asarray(result[result["time"] > 0.75 * result["time"][-1]])


def test_the_terrain_holds_up_each_wheel(terrafmu: Path, wheels: int, tmp_path: Path) -> None:
    late = first_run(terrafmu, "terrain", wheels, tmp_path)
    for i in range(1, wheels + 1):
        # The hubs start at 0.99 of the radius of 0.5 m.
        assert late[f"wheel[{i}].sinkage"] == pytest.approx(0.005, abs=1e-4)
        assert np.min(late[f"wheel[{i}].force[3]"]) > 100
        assert np.all(np.abs(late[f"wheel[{i}].force[1]"]) < 0.1 * late[f"wheel[{i}].force[3]"])


def test_each_traction_wheel_pulls(terrafmu: Path, wheels: int, tmp_path: Path) -> None:
    late = first_run(terrafmu, "traction", wheels, tmp_path)
    for i in range(1, wheels + 1):
        # 1 m/s and 2.5 rad/s on a radius of 0.5 m. The wheel puts in more power than it gets out.
        assert late[f"wheel[{i}].slip"] == pytest.approx(0.2, abs=1e-3)
        assert 0 < np.mean(late[f"wheel[{i}].drawbarPull"]) < 2.5 * np.mean(late[f"wheel[{i}].torque"])
        assert np.min(late[f"wheel[{i}].sinkage"]) > 0.01
