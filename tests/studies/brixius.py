"""A farm tyre against Brixius's traction curves and the WES rut formula. Both are regressions."""

import math

from lab import Lab, Run, Settings
from page import Tables, table

SOIL = "sandy-loam"
DIAMETER = 1.5
WIDTH = 0.45
LUG_HEIGHT = 0.04
# To the roots of the lugs. The rig takes it as the rolling radius.
RADIUS = 0.71
SECTION_HEIGHT = 0.355
LOAD = 15e3
TYRE: Settings = {
    "wheel.radius": RADIUS,
    "wheel.width": WIDTH,
    "wheel.sectionHeight": SECTION_HEIGHT,
    "wheel.pressure": 100e3,
    "wheel.mass": 500,
    "wheel.lugCount": 20,
    "wheel.lugHeight": LUG_HEIGHT,
    "wheel.lugAngle": "45deg",
    "load": LOAD,
}
SLIPS = (0.05, 0.1, 0.2, 0.3, 0.5)
TRAVEL = (3.0, 4.5)


def cone_index(lab: Lab) -> float:
    """The mean pressure on the smallest plate over the top 0.15 m, in Pa."""
    rig = {"plate.diameter": 0.03, "terrain.depth": 0.24, "penetration": 0.16, "rig.maxSpeed": 0.5}
    result = lab.run(Run("plate-rig", SOIL, rig, stop_time=0.31, step=0.002))
    return result.means("reachedPenetration", 0, 0.15)["pressure"]


def hard_deflection(lab: Lab) -> float:
    """Both formulas ask for the deflection on hard ground."""
    run = Run("wheel-rig", "hard-clay", {**TYRE, "speed": 0, "rig.damping": 30}, stop_time=1.5)
    return lab.run(run).means("time", 1, 1.5)["deflection"]


def brixius(number: float, slip: float) -> tuple[float, float, float]:
    """Gross traction, motion resistance and pull over the load, for a bias-ply tyre."""
    gross = 0.88 * (1 - math.exp(-0.1 * number)) * (1 - math.exp(-7.5 * slip)) + 0.04
    resistance = 1 / number + 0.04 + 0.5 * slip / math.sqrt(number)
    return gross, resistance, gross - resistance


def cell(model: float, formula: float, digits: int) -> str:
    text = f"{model:z.{digits}f} / {formula:z.{digits}f}"
    return text if 0.5 <= model / formula <= 2 else f"**{text}**"


def study(lab: Lab) -> Tables:
    index, deflection = cone_index(lab), hard_deflection(lab)
    numeric = index * WIDTH * DIAMETER / LOAD
    number = numeric * (1 + 5 * deflection / SECTION_HEIGHT) / (1 + 3 * WIDTH / DIAMETER)
    wes_number = numeric * math.sqrt(deflection / SECTION_HEIGHT) / (1 + WIDTH / (2 * DIAMETER))
    wes_rut = 0.224 * DIAMETER / wes_number**1.25

    runs = [Run("wheel-rig", SOIL, {**TYRE, "slip": slip}, stop_time=5) for slip in SLIPS]
    rows = []
    for slip, result in zip(SLIPS, lab.run_all(runs), strict=True):
        means = result.means("travel", *TRAVEL)
        gross, pull = means["torque"] / RADIUS / LOAD, means["drawbarPull"] / LOAD
        pairs = zip((gross, gross - pull, pull), brixius(number, slip), strict=True)
        rut = cell(1000 * means["rutDepth"], 1000 * wes_rut, 0)
        rows.append([f"{slip:g}", *(cell(model, formula, 3) for model, formula in pairs), rut])
    return {
        "brixius-numbers": table(
            ["CI, kPa", "δ, mm", "Bn", "N"],
            [[f"{index / 1000:.0f}", f"{1000 * deflection:.0f}", f"{number:.1f}", f"{wes_number:.1f}"]],
        ),
        "brixius-curves": table(["Slip", "Gross traction", "Motion resistance", "Pull", "Rut, mm"], rows),
    }
