"""FMPy gets the same answers under model exchange as in co-simulation, one period earlier."""

import sys
from pathlib import Path

import numpy as np
import pytest
from fmpy import extract, instantiate_fmu, read_model_description, simulate_fmu

# FMPy's steps are differences of times. These are exact, so both interfaces must give the same bits.
PERIOD = 1 / 128
STEPS = 128
SAMPLING = {"solver.samplePeriod": PERIOD}


def after_each_event(result: np.ndarray, start: float = 0) -> np.ndarray:
    """The row that holds over each period. FMPy also records the values before an event."""
    middles = start + (np.arange(STEPS) + 0.25) * PERIOD
    return result[np.searchsorted(result["time"], middles) - 1]


def assert_same_outputs(samples: np.ndarray, steps: np.ndarray) -> None:
    assert np.ptp(steps["drawbarPull"]) > 100
    assert steps.dtype.names
    for name in set(steps.dtype.names) - {"time"}:
        np.testing.assert_array_equal(samples[name], steps[name][1:], err_msg=name)


@pytest.mark.parametrize("solver", ["CVode", "Euler"])
def test_each_event_gives_the_step_that_starts_there(wheel_rig: Path, solver: str) -> None:
    # Each ramp lasts a power of two of periods, so that interpolation is exact.
    rise, fall = [(0, 0.25, 3000), (64, 1, 4000)], [(65, 0.75, 6000), (97, 0.5, 5000)]
    jump = [(64.5, 1, 4000), (64.5, 0.75, 6000)]
    inputs = np.array([*rise, *jump, *fall], dtype=[("time", float), ("speed", float), ("load", float)])
    inputs["time"] *= PERIOD
    common = {"stop_time": STEPS * PERIOD, "input": inputs, "start_values": SAMPLING | {"wheel.radius": 0.4}}
    # The jump lies between two samples. Co-simulation would shorten a step for it, so it sees the samples.
    times = np.arange(STEPS + 1) * PERIOD
    sampled = np.array(
        [
            (time, *(np.interp(time, inputs["time"], inputs[name]) for name in ["speed", "load"]))
            for time in times
        ],
        dtype=inputs.dtype,
    )
    steps = simulate_fmu(
        wheel_rig, fmi_type="CoSimulation", output_interval=PERIOD, **common | {"input": sampled}
    )
    result = simulate_fmu(wheel_rig, fmi_type="ModelExchange", solver=solver, output_interval=0.025, **common)
    assert_same_outputs(after_each_event(result), steps)


@pytest.mark.parametrize("start", [0, 100])
def test_with_no_inputs_the_start_values_are_sampled(wheel_rig: Path, start: float) -> None:
    times = {"start_time": start, "stop_time": start + STEPS * PERIOD, "output_interval": PERIOD}
    steps = simulate_fmu(wheel_rig, fmi_type="CoSimulation", **times)
    result = simulate_fmu(wheel_rig, fmi_type="ModelExchange", start_values=SAMPLING, **times)
    assert_same_outputs(after_each_event(result, start), steps)


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_threads_start_only_at_the_first_sample(wheel_rig: Path, tmp_path: Path) -> None:
    def threads() -> int:
        return len(list(Path("/proc/self/task").iterdir()))

    description = read_model_description(wheel_rig)
    reference = {variable.name: [variable.valueReference] for variable in description.modelVariables}
    model = instantiate_fmu(extract(wheel_rig, tmp_path), description, fmi_type="ModelExchange")
    before = threads()
    model.setInteger(reference["threads"], [3])
    model.enterInitializationMode()
    for load in range(1000, 1010):
        model.setReal(reference["load"], [load])
        model.getReal(reference["sinkage"])
        assert threads() == before
    model.exitInitializationMode()
    assert threads() == before
    model.newDiscreteStates()
    assert threads() == before + 2
    model.freeInstance()
