"""One vehicle, run as a host coupled to the `terrain` FMU, or as one scene with the soil."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import fmpy
import numpy as np
from commands import run
from fmpy.fmi2 import FMU2Slave, fmi2CallbackFunctions, fmi2CallbackLoggerTYPE

HERE = Path(__file__).parent
WHEELS = range(1, 5)
HUB_PARTS = ["x", "y", "z", "qw", "qx", "qy", "qz", "vx", "vy", "vz", "wx", "wy", "wz"]
HUB = [f"hub[{i}].{part}" for i in WHEELS for part in HUB_PARTS]
PUSH = [f"push[{i}].{part}" for i in WHEELS for part in ["fx", "fy", "fz", "tx", "ty", "tz"]]


def port(*arrays: tuple[str, int]) -> list[str]:
    return [f"wheel[{i}].{name}[{k + 1}]" for i in WHEELS for name, size in arrays for k in range(size)]


MOTION = port(("position", 3), ("orientation", 4), ("velocity", 3), ("angularVelocity", 3))
WRENCH = port(("force", 3), ("torque", 3))

Values = dict[str, float]


class Model:
    """An instance whose variables are reached by name."""

    def __init__(self, folder: Path) -> None:
        description = fmpy.read_model_description(folder, validate=False)
        self.references = {each.name: each.valueReference for each in description.modelVariables}
        self.messages: list[str] = []
        self.callbacks = fmi2CallbackFunctions(
            logger=fmi2CallbackLoggerTYPE(lambda *arguments: self.messages.append(arguments[4].decode()))
        )
        identifier = description.coSimulation.modelIdentifier
        self.fmu = FMU2Slave(guid=description.guid, unzipDirectory=folder, modelIdentifier=identifier)
        self.fmu.instantiate(callbacks=self.callbacks)

    def set(self, names: list[str], values: list[float]) -> None:
        self.fmu.setReal([self.references[name] for name in names], values)

    def get(self, names: list[str]) -> list[float]:
        return list(self.fmu.getReal([self.references[name] for name in names]))

    def update(self, values: Values) -> None:
        self.set(list(values), list(values.values()))


@contextmanager
def started(folder: Path, values: Values) -> Iterator[Model]:
    model = Model(folder)
    try:
        model.update(values)
        model.fmu.enterInitializationMode()
        model.fmu.exitInitializationMode()
        yield model
    except Exception as error:
        error.add_note("\n".join(model.messages))
        raise
    finally:
        model.fmu.freeInstance()


@dataclass(frozen=True)
class Trial:
    """A vehicle, its ground, and what its driver does."""

    duration: float
    vehicle: Values
    ground: Values
    driver: Callable[[float], Values] = lambda _: {}


@dataclass
class Record:
    """By step and wheel: the hub's motion at the end of each step, and the wrench that it felt over it."""

    step: float
    motion: np.ndarray
    wrench: np.ndarray
    warnings: list[str] = field(default_factory=list)

    def after(self, time: float) -> "Record":
        first = round(time / self.step)
        return Record(self.step, self.motion[first:], self.wrench[first:], self.warnings)


def record(step: float, rows: list[list[float]], warnings: list[str]) -> Record:
    table = np.array(rows)
    return Record(step, table[:, :52].reshape(-1, 4, 13), table[:, 52:].reshape(-1, 4, 6), warnings)


class Bench:
    """The three FMUs, on the reference soil, with `extra` added to the scenes that have ground."""

    def __init__(self, terrafmu: Path, folder: Path, extra: str = "") -> None:
        vehicle = (HERE / "vehicle.toml").read_text()
        scenes = {
            "host": vehicle,
            "whole": vehicle + (HERE / "vehicle-on-soil.toml").read_text() + extra,
            "terrain": run(terrafmu, "show", "terrain") + extra,
        }
        self.folder = folder
        for name, text in scenes.items():
            (folder / f"{name}.toml").write_text(text)
            run(terrafmu, "pack", f"{name}.toml", "-o", f"{name}.fmu", "--soil", "reference", cwd=folder)
            fmpy.extract(folder / f"{name}.fmu", folder / name)

    def as_one_scene(self, trial: Trial, step: float) -> Record:
        rows = []
        with started(self.folder / "whole", trial.vehicle | trial.ground | {"solver.step": 0.001}) as whole:
            for time in step * np.arange(round(trial.duration / step)):
                whole.update(trial.driver(time))
                whole.fmu.doStep(time, step)
                rows.append(whole.get(HUB + WRENCH))
        return record(step, rows, whole.messages)

    def coupled(
        self, trial: Trial, step: float, parallel: bool = False, mass_error: float = 1, event: float = 0
    ) -> Record:
        """Under a parallel master the host holds the wrench of the step before.

        Every third step is cut in two, `event` seconds after its start.
        """
        gravity = {name: value for name, value in trial.ground.items() if name.startswith("gravity")}
        wheels = {f"wheel[{i}].{key}": trial.vehicle[key] for i in WHEELS for key in ("radius", "width")}
        wheels |= {f"wheel[{i}].mass": trial.vehicle["mass"] * mass_error for i in WHEELS}
        rows = []
        with (
            started(self.folder / "host", trial.vehicle | gravity | {"solver.step": 0.00025}) as host,
            started(self.folder / "terrain", wheels | trial.ground) as terrain,
        ):
            motion = host.get(HUB)
            for number in range(round(trial.duration / step)):
                time = number * step
                for part in (event, step - event) if event and number % 3 == 2 else (step,):
                    earlier = terrain.get(WRENCH)
                    terrain.set(MOTION, motion)
                    terrain.fmu.doStep(time, part)
                    wrench = earlier if parallel else terrain.get(WRENCH)
                    host.set(PUSH, wrench)
                    host.update(trial.driver(time))
                    host.fmu.doStep(time, part)
                    motion = host.get(HUB)
                    time += part
                rows.append(motion + wrench)
        return record(step, rows, terrain.messages)
