"""The Bendix plate in loose scoria: a prediction, and then a soil calibrated to the curve."""

import math

import numpy as np
from lab import Column, Lab, Run, Settings, StudyError
from page import Tables, error, median_error, table

FILE = "bendix1968_plate_penetration.csv"
RECORD = "b68-lpt-095"
DENSITY = 663
FRICTION_ANGLE = "40deg"
DEPTH = 0.36
SPEED = 0.2
# The default range of `calibrate`, in m.
FITTED = (0.02, 0.1)
# Every so many measured points are shown.
STRIDE = 4


def press(lab: Lab, soil: str, settings: Settings, sinkages: Column, speed: float = SPEED) -> Column:
    """The pressure at each sinkage."""
    end = float(sinkages.max()) + 0.005
    rig = {"terrain.depth": DEPTH, "penetration": end, "rig.maxSpeed": speed}
    curve = lab.run(Run("plate-rig", soil, {**settings, **rig}, end / speed, step=0.002)).columns
    return np.asarray(np.interp(sinkages, curve["reachedPenetration"], curve["pressure"]))


def study(lab: Lab) -> Tables:
    rows = lab.read(FILE, ["record", "plate_diameter_m", "penetration_m", "load_N"])
    rows = [row for row in rows if row["record"] == RECORD]
    if not rows:
        raise StudyError(f"{FILE} lacks the record {RECORD}")
    diameter = float(rows[0]["plate_diameter_m"])
    sinkages = np.array([float(row["penetration_m"]) for row in rows])
    measured = np.array([float(row["load_N"]) for row in rows]) / (math.pi * diameter**2 / 4)
    fitted = (sinkages >= FITTED[0]) & (sinkages <= FITTED[1])

    n, log_k = np.polyfit(np.log(sinkages[fitted]), np.log(measured[fitted]), 1)
    row = f"--n {n:.3f} --kc 0 --kphi {math.exp(log_k) / 1000:.1f}kN"
    soil = lab.calibrate(
        "bendix",
        f"{row} --cohesion 0 --friction-angle {FRICTION_ANGLE} --density {DENSITY}kg/m3 "
        f"--plate-diameter {diameter}m --depth {DEPTH}m",
    )
    plate = {"plate.diameter": diameter}
    published: Settings = {**plate, "soil.density": DENSITY, "soil.frictionAngle": FRICTION_ANGLE}
    curves = {
        "Predicted": press(lab, "dry-sand", published, sinkages),
        "Predicted, at half the speed": press(lab, "dry-sand", published, sinkages, SPEED / 2),
        "Calibrated": press(lab, soil, plate, sinkages),
        f"The Bekker fit itself, `{row}`": np.exp(log_k) * sinkages**n,
    }

    def errors(curve: Column, inside: list[int]) -> str:
        pairs = [(curve[i], measured[i]) for i in inside]
        return f"{median_error(pairs):.0f}, {max((error(*pair) for pair in pairs), key=abs):+.0f}"

    def cell(name: str, i: int) -> str:
        return f"{curves[name][i] / 1000:.1f} ({error(curves[name][i], measured[i]):+z.0f} %)"

    ranges = [np.flatnonzero(m).tolist() for m in (sinkages < FITTED[0], fitted, sinkages > FITTED[1])]
    return {
        "bendix-errors": table(
            ["Median and worst error of pressure, %", "Under 20 mm", "20 to 100 mm", "Over 100 mm"],
            ([name, *(errors(curve, inside) for inside in ranges)] for name, curve in curves.items()),
        ),
        "bendix-curve": table(
            ["Sinkage, mm", "Measured, kPa", "Predicted, kPa", "Calibrated, kPa"],
            (
                [f"{1000 * z:.0f}", f"{measured[i] / 1000:.1f}", cell("Predicted", i), cell("Calibrated", i)]
                for i, z in enumerate(sinkages)
                if i % STRIDE == 0
            ),
        ),
    }
