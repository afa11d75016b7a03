"""Ding's rover wheel, smooth and lugged, on a soil that is calibrated to the published Bekker row."""

from collections.abc import Sequence

from lab import Lab, Run
from page import Tables, compared, median_error, table

FILE = "ding2011_single_wheel.csv"
SETTING_COLUMNS = {
    "wheel.radius": "wheel_radius_m",
    "wheel.width": "wheel_width_m",
    "wheel.lugHeight": "grouser_height_m",
    "wheel.lugCount": "grouser_count",
    "load": "vertical_load_n",
    "slip": "slip",
}
# The rig's output, the column of its measurement, and the factor to the table's unit.
QUANTITIES = [
    ("drawbarPull", "meas_drawbar_pull_n", 1),
    ("sinkage", "meas_sinkage_m", 1000),
    ("torque", "meas_torque_nm", 1),
]
HEADINGS = ["Pull, N", "Sinkage, mm", "Torque, N m"]

ROW = (
    "--n 1.1 --kc 15.6kN --kphi 2407.4kN --cohesion 0.25kPa --friction-angle 31.9deg --density 1605kg/m3 "
    "--plate-diameter 0.165m --depth 0.15m"
)
RANGE = "--min-sinkage 1.8mm --max-sinkage 9mm"
VARIANTS = {
    "With `--keep-cohesion`": f"{RANGE} --keep-cohesion",
    "Fitted from 4.5 to 18 mm": "--min-sinkage 4.5mm --max-sinkage 18mm",
}
RIG = {"wheel.mass": 8, "rig.damping": 30, "terrain.depth": 0.15, "wheel.friction": 0.43}
TRAVEL = (0.25, 0.45)
# Settling, and half of the ramp, in s.
START_DELAY = 0.45
SPEED_CHECK_SLIP = 0.3

Point = dict[str, str]
Means = dict[str, float]


def simulate(lab: Lab, points: Sequence[Point], soil: str, pace: float = 1) -> list[Means]:
    def run(point: Point) -> Run:
        speed = pace * 0.2 * (1 - float(point["slip"]) / 2)
        wheel = {name: point[column] for name, column in SETTING_COLUMNS.items()}
        return Run("wheel-rig", soil, {**RIG, **wheel, "speed": speed}, START_DELAY + TRAVEL[1] / speed)

    return [result.means("travel", *TRAVEL) for result in lab.run_all(map(run, points))]


def label(point: Point) -> list[str]:
    return ["Lugged" if int(point["grouser_count"]) else "Smooth", point["slip"]]


def medians(points: Sequence[Point], means: Sequence[Means]) -> list[str]:
    pairs = list(zip(means, points, strict=True))
    return [
        f"{median_error((mean[output], float(point[column])) for mean, point in pairs):.1f}"
        for output, column, _ in QUANTITIES
    ]


def study(lab: Lab) -> Tables:
    points = lab.read(FILE, [*SETTING_COLUMNS.values(), *(column for _, column, _ in QUANTITIES)])
    soil = lab.calibrate("ding", f"{ROW} {RANGE}")
    means = simulate(lab, points, soil)

    summary = [["**As above**", *medians(points, means)]]
    for name, options in VARIANTS.items():
        variant = lab.calibrate("variant", f"{ROW} {options}")
        summary.append([name, *medians(points, simulate(lab, points, variant))])

    every_point, speed_check = [], []
    for point, mean in zip(points, means, strict=True):
        cells = [compared(k * mean[output], k * float(point[column]), 1) for output, column, k in QUANTITIES]
        every_point.append(label(point) + cells)
        if float(point["slip"]) == SPEED_CHECK_SLIP:
            [slow] = simulate(lab, [point], soil, pace=0.5)
            cells = [f"{k * mean[output]:.1f} → {k * slow[output]:.1f}" for output, _, k in QUANTITIES]
            speed_check.append(label(point) + cells)

    return {
        "ding-medians": table(["Median error, %", "Pull", "Sinkage", "Torque"], summary),
        "ding-points": table(["Wheel", "Slip", *HEADINGS], every_point),
        "ding-speed": table(["At half the speed", "Slip", *HEADINGS], speed_check),
    }
