"""PyFMI and libcosim get what FMPy gets, from one FMU and from a vehicle coupled to the terrain."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from commands import ROOT, STOCK_SCENES, run
from fmpy import read_model_description, simulate_fmu
from job import Job
from vehicle import HUB, MOTION, PUSH, WHEELS, WRENCH, Bench, Record, Trial

# tools/test makes this environment.
PYTHON = ROOT / "target/masters/bin/python"

# Exact in binary and in nanoseconds, so that every master takes the very same steps.
STEP = 1 / 256
DRIVE = Trial(
    duration=1,
    vehicle={"radius": 0.5, "width": 0.3, "mass": 150, "share": 350, "motorTorque": 800},
    ground={},
)


def simulate(master: str, job: Job, folder: Path) -> np.ndarray:
    assert PYTHON.exists(), "run tools/test once, to install PyFMI and libcosim"
    (folder / "job.json").write_text(json.dumps(asdict(job)))
    run(PYTHON, Path(__file__).parent / f"masters/with_{master}.py", "job.json", "rows.json", cwd=folder)
    return np.array(json.loads((folder / "rows.json").read_text()))


@pytest.mark.parametrize("scene", STOCK_SCENES)
@pytest.mark.parametrize(
    ("master", "model_exchange"), [("pyfmi", False), ("pyfmi", True), ("libcosim", False)]
)
def test_a_stock_fmu_gives_the_same_bits(
    master: str, model_exchange: bool, package: Path, scene: str, tmp_path: Path
) -> None:
    fmu, steps = package / f"fmus/{scene}.fmu", 128
    outputs = [each.variable.name for each in read_model_description(fmu).outputs]
    values = {"soil.density": 1800.0, "solver.samplePeriod": STEP}
    result = simulate_fmu(fmu, stop_time=steps * STEP, output_interval=STEP, start_values=dict(values))
    expected = np.column_stack([result[name][1:] for name in outputs])

    found = simulate(master, Job([str(fmu)], [values], [], outputs, STEP, steps, model_exchange), tmp_path)

    assert np.ptp(expected, axis=0).max() > 0
    np.testing.assert_array_equal(found, expected)


@pytest.fixture(scope="module")
def bench(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Bench:
    return Bench(terrafmu, tmp_path_factory.mktemp("bench"))


@pytest.fixture(scope="module")
def by_fmpy(bench: Bench) -> Record:
    return bench.coupled(DRIVE, STEP, parallel=True)


@pytest.mark.parametrize("master", ["pyfmi", "libcosim"])
def test_a_vehicle_drives_on_the_terrain(master: str, bench: Bench, by_fmpy: Record, tmp_path: Path) -> None:
    links = [(0, force, 1, push) for force, push in zip(WRENCH, PUSH, strict=True)]
    links += [(1, hub, 0, motion) for hub, motion in zip(HUB, MOTION, strict=True)]
    wheels = {f"wheel[{i}].mass": DRIVE.vehicle["mass"] for i in WHEELS}
    fmus = [str(bench.folder / f"{name}.fmu") for name in ("terrain", "host")]
    values = [wheels, DRIVE.vehicle | {"solver.step": 0.00025}]
    job = Job(fmus, values, links, HUB, STEP, round(DRIVE.duration / STEP))

    motion = simulate(master, job, tmp_path).reshape(-1, 4, 13)

    assert np.mean(motion[-1, :, 0]) > 0.3
    assert np.all((motion[-1, :, 2] > 0.4) & (motion[-1, :, 2] < 0.49))
    np.testing.assert_array_equal(motion, by_fmpy.motion)
