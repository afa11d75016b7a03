"""The FMPy examples run as the manual says, from a copy, with the tool on the PATH."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from commands import ROOT, run


def python_in_copy(terrafmu: Path, folder: Path, *arguments: str) -> str:
    shutil.copytree(ROOT / "docs/demos/fmpy", folder, dirs_exist_ok=True)
    path = f"{terrafmu.parent}{os.pathsep}{os.environ['PATH']}"
    return run(sys.executable, *arguments, cwd=folder, env=os.environ | {"PATH": path})


@pytest.mark.parametrize("name", ["four_by_four", "tractor"])
def test_an_example_draws_its_plot_and_logs_nothing(terrafmu: Path, name: str, tmp_path: Path) -> None:
    assert python_in_copy(terrafmu, tmp_path, f"{name}.py") == f"Wrote {name}.png\n"
    assert (tmp_path / f"{name}.png").read_bytes().startswith(b"\x89PNG")


def test_the_regression_passes(terrafmu: Path, tmp_path: Path) -> None:
    assert " passed" in python_in_copy(terrafmu, tmp_path, "-m", "pytest")
