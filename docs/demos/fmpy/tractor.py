"""A tractor with no 3-D pose on the `traction` FMU: its wheels slip more as the plough goes deeper."""

import matplotlib.pyplot as plt
import numpy as np
from ground import Array, open_ground

MASS, SPIN_INERTIA, RADIUS = 2000.0, 20.0, 0.5  # kg, kg m2, m
MOTOR_GAIN = 2000.0  # N m per rad/s by which a wheel is too slow
RIM_SPEED, PLOUGH_FORCE = 1.5, 5000.0  # m/s, N


def simulate(soil: str = "sandy-loam", step: float = 0.005, stop: float = 8) -> dict[str, Array]:
    """One row per step. `pull` and `slip` have a column per wheel, the front pair first."""
    speed, spin, rows = 0.0, np.zeros(4), []
    with open_ground("traction", soil, {"radius": RADIUS, "spinInertia": SPIN_INERTIA}) as ground:
        ground.set("wheel[i].load", np.full(4, MASS * 9.81 / 4))
        for time in step * np.arange(round(stop / step)):
            ground.set("speed", speed)
            ground.set("wheel[i].spinRate", spin)
            ground.fmu.doStep(time, step)
            pull = ground.get("wheel[i].drawbarPull")
            motor = MOTOR_GAIN * (np.interp(time, [0.5, 1.5], [0, RIM_SPEED]) / RADIUS - spin)
            plough = np.interp(time, [3, 6], [0, PLOUGH_FORCE])
            speed += step * (pull.sum() - plough) / MASS
            spin += step * (motor - ground.get("wheel[i].torque")) / SPIN_INERTIA
            rows.append((time + step, speed, pull, ground.get("wheel[i].slip")))
    names = ["time", "speed", "pull", "slip"]
    return {name: np.array([row[k] for row in rows]) for k, name in enumerate(names)}


if __name__ == "__main__":
    result = simulate()
    figure, (pull, slip) = plt.subplots(2, sharex=True, layout="constrained")
    pull.plot(result["time"], result["pull"][:, [0, 2]], label=["front left", "rear left"])
    moving = result["speed"] > 0.1  # near rest, slip is a ratio of two tiny speeds
    slip.plot(result["time"][moving], result["slip"][moving][:, [0, 2]])
    pull.set(ylabel="pull, N")
    slip.set(xlabel="time, s", ylabel="slip")
    pull.legend()
    figure.savefig("tractor.png")
    print("Wrote tractor.png")
