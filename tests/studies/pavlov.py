"""Side forces on Pavlov's small wheel at Carnegie Mellon, at the measured sinkage."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import mean

from lab import Lab, Run, Settings, StudyError
from page import Tables, compared, median_error, table

FILE = "cmu_pavlov_single_wheel.csv"
COLUMNS = ["wheel", "slip_angle_deg", "rim_speed_set_mm_s", "Fy_N", "Fz_N", "sinkage_mm"]
SCENE = str(Path(__file__).with_name("held-wheel.toml"))
SOIL = {"soil.density": "1330", "soil.frictionAngle": "29deg", "terrain.depth": "0.15"}
# The source gives no count of lugs, so it is assumed.
WHEELS: dict[str, Settings] = {"smooth": {}, "grouser": {"lugCount": 24, "lugHeight": 0.005}}
SLIP_ANGLES = (30, 60, 90)
# The experiment's rim speeds in mm/s, and the slips that they make.
SLIPS = {5: -0.5, 10: 0.0, 20: 0.5}
CARRIAGE_SPEED = 10
SPEED = 0.2
# The default spacing takes over ten times as long.
SPACING = 0.01
TRAVEL = (0.3, 0.4)
CHECK_TRAVEL = (0.15, 0.25)
HEADINGS = ["Side force, N", "Vertical force, N", "Side over vertical"]

Forces = tuple[float, float, float]


@dataclass(frozen=True)
class Case:
    wheel: str
    slip_angle: int
    rim_speed: int
    sinkage: float
    measured: Forces

    def run(self, travel: float, speed: float = SPEED, spacing: float = SPACING) -> Run:
        motion = {"speed": speed, "rimSpeed": speed * self.rim_speed / CARRIAGE_SPEED, "depth": self.sinkage}
        pose = {"slipAngle": f"{self.slip_angle}deg"}
        settings = {**SOIL, **WHEELS[self.wheel], **motion, **pose, "terrain.spacing": spacing}
        return Run(SCENE, "dry-sand", settings, travel / speed)

    def label(self) -> list[str]:
        return [name_of(self.wheel), f"{self.slip_angle}°", f"{SLIPS[self.rim_speed]:g}"]


def name_of(wheel: str) -> str:
    return "Lugged" if WHEELS[wheel] else "Smooth"


def forces(side: float, vertical: float) -> Forces:
    return side, vertical, side / vertical


def read_cases(lab: Lab) -> list[Case]:
    """Each case is the mean of its repeats."""
    rows = lab.read(FILE, COLUMNS)
    cases = []
    for key in product(WHEELS, SLIP_ANGLES, SLIPS):
        repeats = [row for row in rows if [row[column] for column in COLUMNS[:3]] == list(map(str, key))]
        if not repeats:
            raise StudyError(f"{FILE} has no run of {key}")
        side, vertical, sinkage = (mean(float(row[column]) for row in repeats) for column in COLUMNS[3:])
        cases.append(Case(*key, sinkage / 1000, forces(side, vertical)))
    return cases


def simulate(lab: Lab, runs: list[Run], travel: tuple[float, float]) -> list[Forces]:
    means = [result.means("travel", *travel) for result in lab.run_all(runs)]
    return [forces(each["sideForce"], each["verticalForce"]) for each in means]


def check_settings(lab: Lab, case: Case) -> str:
    """What the raised speed and the coarse lattice do to one case."""
    end = CHECK_TRAVEL[1]
    runs = {
        "As above": case.run(end),
        "At half the speed": case.run(end, speed=SPEED / 2),
        "At the default spacing": case.run(end, spacing=0),
    }
    results = zip(runs, simulate(lab, list(runs.values()), CHECK_TRAVEL), strict=True)
    return table(
        ["{}, {}, slip {}".format(*case.label()), *HEADINGS],
        ([name, *(f"{value:.2f}" for value in model)] for name, model in results),
    )


def study(lab: Lab) -> Tables:
    cases = read_cases(lab)
    results = list(zip(cases, simulate(lab, [case.run(TRAVEL[1]) for case in cases], TRAVEL), strict=True))
    medians = []
    for wheel in WHEELS:
        pairs = [(model, case.measured) for case, model in results if case.wheel == wheel]
        errors = [median_error((model[i], measured[i]) for model, measured in pairs) for i in range(3)]
        medians.append([name_of(wheel), *(f"{each:.0f}" for each in errors)])
    return {
        "pavlov-medians": table(["Median error, %", "Side force", "Vertical force", HEADINGS[2]], medians),
        "pavlov-points": table(
            ["Wheel", "Slip angle", "Slip", *HEADINGS],
            ([*case.label(), *map(compared, model, case.measured, (1, 1, 2))] for case, model in results),
        ),
        "pavlov-settings": check_settings(lab, cases[1]),
    }
