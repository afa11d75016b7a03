"""Packs a stock scene with `terrafmu`, and steps it with FMPy."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import fmpy
import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class Ground:
    """A running FMU. The name `wheel[i].force` stands for all its elements, wheel by wheel."""

    def __init__(self, folder: Path) -> None:
        description = fmpy.read_model_description(folder)
        self.references: dict[str, list[int]] = {}
        for variable in description.modelVariables:
            owner, _, member = variable.name.partition(".")
            name = f"wheel[i].{member.split('[')[0]}" if owner.startswith("wheel[") else variable.name
            self.references.setdefault(name, []).append(variable.valueReference)
        self.fmu = fmpy.instantiate_fmu(folder, description, "CoSimulation")

    def set(self, name: str, values: ArrayLike) -> None:
        self.fmu.setReal(self.references[name], np.ravel(values))

    def get(self, name: str) -> Array:
        return np.array(self.fmu.getReal(self.references[name]))


@contextmanager
def open_ground(scene: str, soil: str, wheel: dict[str, float]) -> Iterator[Ground]:
    """Four wheels with the parameters in `wheel`, ready for the first step."""
    with TemporaryDirectory() as folder:
        fmu = Path(folder) / "ground.fmu"
        settings = [f"--set=wheel[i].{name}={value}" for name, value in wheel.items()]
        command = ["terrafmu", "pack", scene, "-o", str(fmu), "--wheels=4", "--soil", soil, *settings]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        ground = Ground(fmpy.extract(fmu, Path(folder) / "unpacked"))
        try:
            ground.fmu.setupExperiment()
            ground.fmu.enterInitializationMode()
            ground.fmu.exitInitializationMode()
            yield ground
            ground.fmu.terminate()
        finally:
            ground.fmu.freeInstance()
