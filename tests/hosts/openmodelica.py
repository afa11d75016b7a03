"""Runs OpenModelica's programs, and reads their results."""

import csv
import os
import re
from pathlib import Path

import numpy as np
from commands import ROOT, run

ENVIRONMENT = ROOT / "target/openmodelica"


def in_openmodelica(*command: str | Path, cwd: Path, tools: Path | None = None) -> str:
    """Runs a command in the environment that tools/test makes, with the folder `tools` on the PATH too."""
    path = os.pathsep.join([*([str(tools)] if tools else []), os.environ["PATH"]])
    return run(
        "micromamba", "run", "--prefix", ENVIRONMENT, *command, cwd=cwd, env=os.environ | {"PATH": path}
    )


class Result:
    """A table of results, by the names of its columns."""

    def __init__(self, path: Path) -> None:
        with path.open() as file:
            names = [name.strip() for name in next(csv.reader(file))]
        table = np.loadtxt(path, delimiter=",", skiprows=1, usecols=range(len(names)))
        self.columns: dict[str, np.ndarray] = dict(zip(names, table.T, strict=True))

    def __getitem__(self, name: str) -> np.ndarray:
        return self.columns[name]

    def at(self, name: str, times: np.ndarray) -> np.ndarray:
        return np.asarray(np.interp(times, self["time"], self[name]))

    def mean(self, name: str, start: float, end: float) -> float:
        """Over time, however unevenly the rows are spaced."""
        return float(self.at(name, np.linspace(start, end, 10007)).mean())


def simulate(model: str, files: list[str], folder: Path, library: bool = False) -> Result:
    """Also leaves the program `folder/model`. The library comes from MODELICAPATH."""
    script = (
        ['setModelicaPath(getEnvironmentVar("MODELICAPATH"));', "loadModel(Modelica);"] if library else []
    )
    script += [f'loadFile("{file}", uses = false);' for file in files]
    script += [f'simulate({model}, fileNamePrefix = "model", outputFormat = "csv");']
    (folder / "simulate.mos").write_text("\n".join([*script, "getErrorString();"]))
    log = in_openmodelica("omc", "simulate.mos", cwd=folder)
    assert "The simulation finished successfully" in log, log
    assert not re.search(r"\| *(warning|error|debug)", log), log
    return Result(folder / "model_res.csv")
