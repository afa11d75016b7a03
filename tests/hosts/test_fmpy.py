"""FMPy accepts the FMUs, and gets what `terrafmu run` gets."""

import sys
from pathlib import Path

import numpy as np
import pytest
from commands import STOCK_SCENES, fmpy, run
from fmpy import extract, instantiate_fmu, read_model_description, simulate_fmu
from fmpy.util import read_csv


@pytest.mark.parametrize("scene", STOCK_SCENES)
def test_validate_finds_nothing(package: Path, scene: str) -> None:
    assert fmpy("validate", package / f"fmus/{scene}.fmu").strip() == "No problems found."


def test_with_no_arguments_the_wheel_settles_and_drives_off(wheel_rig: Path, tmp_path: Path) -> None:
    fmpy("simulate", wheel_rig, "--output-file", tmp_path / "result.csv")
    result = read_csv(tmp_path / "result.csv")
    start = {v.name: v.start for v in read_model_description(wheel_rig).modelVariables}
    load = float(start["load"])
    driving = result[result["time"] > 0.8 * result["time"][-1]]
    before_driving = result[: np.argmax(result["torque"] > 0.05 * np.mean(driving["torque"]))]

    assert result["sinkage"][0] == pytest.approx(0, abs=1e-4)
    assert before_driving["verticalForce"][-1] == pytest.approx(load, rel=0.05)
    assert before_driving["sinkage"][-1] > 1e-3
    assert np.mean(driving["verticalForce"]) == pytest.approx(load, rel=0.01)
    assert 0 < np.mean(driving["drawbarPull"]) < float(start["wheel.friction"]) * load
    # The rut is measured one diameter behind the wheel, so there is one only if the wheel has travelled.
    assert np.mean(driving["rutDepth"]) > 0.3 * np.mean(driving["sinkage"]) > 0


def test_run_writes_the_same_file_as_fmpy(terrafmu: Path, wheel_rig: Path, tmp_path: Path) -> None:
    # A held start, ramps, a jump on the step grid, one between its points, and a held end.
    inputs = tmp_path / "inputs.csv"
    inputs.write_text(
        "time,speed,slip\n0.1,0.2,0\n0.7,1,0.1\n0.7,0.8,0.3\n1.234,0.9,0.4\n1.234,0.5,-0.1\n1.4,0.6,0\n"
    )
    stop = ["--stop-time", "1.505"]
    run(
        terrafmu,
        "run",
        "wheel-rig",
        "-o",
        tmp_path,
        *stop,
        "--step=0.01",
        "--input",
        inputs,
        "--set=load=4e3",
    )
    theirs = tmp_path / "fmpy.csv"
    options = ["--output-interval=0.01", f"--input-file={inputs}", "--start-values", "load", "4e3"]
    fmpy("simulate", wheel_rig, "--output-file", theirs, *stop, *options)

    assert (tmp_path / "result.csv").read_text().splitlines() == theirs.read_text().splitlines()
    assert np.ptp(read_csv(theirs)["drawbarPull"]) > 100


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_library_unloads_after_a_run_on_threads(wheel_rig: Path, tmp_path: Path) -> None:
    folder = extract(wheel_rig, tmp_path / "unpacked")
    description = read_model_description(folder)
    instance = instantiate_fmu(folder, description, "CoSimulation")
    simulate_fmu(folder, stop_time=0.02, start_values={"threads": 2}, fmu_instance=instance)
    assert str(folder) in Path("/proc/self/maps").read_text()
    instance.freeInstance()
    assert str(folder) not in Path("/proc/self/maps").read_text()
