"""What a master is asked to run. The masters have a Python of their own, so jobs and results are files."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# By step, the outputs at its end.
Rows = list[list[float]]


@dataclass
class Job:
    """FMUs are known by their place in `fmus`. The `outputs` are those of the last one."""

    fmus: list[str]
    start_values: list[dict[str, float]]
    # From an FMU and its output, to an FMU and its input.
    connections: list[tuple[int, str, int, str]]
    outputs: list[str]
    step: float
    steps: int
    # For one FMU in PyFMI.
    model_exchange: bool = False


def serve(simulate: Callable[[Job], Rows]) -> None:
    """Runs the job in the file that the first argument names, and writes its result to the second."""
    job = Job(**json.loads(Path(sys.argv[1]).read_text()))
    Path(sys.argv[2]).write_text(json.dumps(simulate(job)))
