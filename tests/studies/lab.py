"""Runs the terrafmu command as a user would, and reads CSV files."""

import csv
import shlex
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.float64]
Settings = Mapping[str, float | str]


class StudyError(Exception):
    """A run failed, or a file is not as expected."""


@dataclass(frozen=True)
class Run:
    scene: str
    soil: str
    settings: Settings
    stop_time: float
    step: float = 0.01


@dataclass(frozen=True)
class Result:
    columns: Mapping[str, Column]

    def means(self, along: str, start: float, end: float) -> dict[str, float]:
        """The mean of each output while the output `along` is between start and end."""
        inside = (self.columns[along] >= start) & (self.columns[along] <= end)
        if not inside.any():
            raise StudyError(f"{along} was never between {start} and {end}")
        return {name: float(column[inside].mean()) for name, column in self.columns.items()}


@dataclass(frozen=True)
class Lab:
    command: str
    data: Path
    scratch: Path
    jobs: int

    def read(self, name: str, columns: Iterable[str]) -> list[dict[str, str]]:
        """The rows of a file of measurements, which must have these columns."""
        with (self.data / name).open(newline="", encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        if not rows:
            raise StudyError(f"{name} has no rows")
        if missing := [column for column in columns if column not in rows[0]]:
            raise StudyError(f"{name} lacks the columns {', '.join(missing)}")
        return rows

    def calibrate(self, name: str, options: str) -> str:
        """Fits a soil, and returns the path of its file."""
        soil = str(self.scratch / f"{name}.toml")
        self._call(["calibrate", "-o", soil, "--threads", str(self.jobs), *options.split()])
        return soil

    def run(self, run: Run) -> Result:
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            arguments = ["run", run.scene, "-o", folder, "--soil", run.soil]
            arguments += ["--stop-time", f"{run.stop_time:.6g}", "--step", f"{run.step:.6g}"]
            for name, value in run.settings.items():
                arguments += ["--set", f"{name}={value}"]
            self._call(arguments)
            with (Path(folder) / "result.csv").open(newline="", encoding="utf-8") as file:
                names, *rows = csv.reader(file)
        return Result(dict(zip(names, np.array(rows, dtype=np.float64).T, strict=True)))

    def run_all(self, runs: Iterable[Run]) -> list[Result]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(self.run, runs))

    def _call(self, arguments: list[str]) -> None:
        line = [self.command, *arguments]
        done = subprocess.run(line, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise StudyError(f"{shlex.join(line)} failed:\n{done.stderr}")
        if done.stderr or "NOT met" in done.stdout:
            print(shlex.join(line), done.stdout, done.stderr, sep="\n", flush=True)
