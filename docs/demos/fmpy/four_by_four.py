"""A sprung 4x4 on the `terrain` FMU: it settles, drives off, and then tows a load.

The chassis moves along x and z and pitches a little. Each wheel spins, and slides vertically on its
spring. The wheels are front left, front right, rear left and rear right.
"""

import matplotlib.pyplot as plt
import numpy as np
from ground import Array, Ground, open_ground

GRAVITY = 9.81  # m/s2
CHASSIS_MASS, PITCH_INERTIA = 1400.0, 1500.0  # kg, kg m2
WHEEL_MASS, SPIN_INERTIA, RADIUS = 150.0, 20.0, 0.5  # kg, kg m2, m
MASS = CHASSIS_MASS + 4 * WHEEL_MASS
AHEAD = np.array([1.25, 1.25, -1.25, -1.25])  # of the chassis's centre, m
LEFT = np.array([0.8, -0.8, 0.8, -0.8])
STIFFNESS, DAMPING = 35e3, 3e3  # of each suspension, N/m and N s/m
MOTOR_GAIN = 2000.0  # N m per rad/s by which a wheel is too slow
RIM_SPEED, TOW_FORCE = 1.5, 3000.0  # m/s, N
SUBSTEPS = 4


class Vehicle:
    """Starts at rest, with its wheels just touching the ground."""

    def __init__(self) -> None:
        self.x = self.speed = self.heave = self.heave_rate = self.pitch = self.pitch_rate = 0.0
        self.height, self.climb = np.full(4, RADIUS), np.zeros(4)
        self.angle, self.spin = np.zeros(4), np.zeros(4)

    def report(self, ground: Ground) -> None:
        """Each hub's motion in world axes. Quaternions are scalar first, and include the spin."""
        zero, half = np.zeros(4), self.angle / 2
        ground.set("wheel[i].position", np.c_[self.x + AHEAD, LEFT, self.height])
        ground.set("wheel[i].orientation", np.c_[np.cos(half), zero, np.sin(half), zero])
        ground.set("wheel[i].velocity", np.c_[zero + self.speed, zero, self.climb])
        ground.set("wheel[i].angularVelocity", np.c_[zero, self.spin, zero])

    def advance(self, time: float, dt: float, force: Array, torque: Array) -> None:
        """Semi-implicit Euler. Pitch is about y, so positive with the nose down. The tow is at hub height."""
        motor = MOTOR_GAIN * (np.interp(time, [0.5, 1.5], [0, RIM_SPEED]) / RADIUS - self.spin)
        tow = np.interp(time, [3, 3.5], [0, TOW_FORCE])
        squeeze = self.height - RADIUS - (self.heave - AHEAD * self.pitch)
        squeeze_rate = self.climb - (self.heave_rate - AHEAD * self.pitch_rate)
        spring = CHASSIS_MASS * GRAVITY / 4 + STIFFNESS * squeeze + DAMPING * squeeze_rate

        self.speed += dt * (force[:, 0].sum() - tow) / MASS
        self.heave_rate += dt * (spring.sum() / CHASSIS_MASS - GRAVITY)
        self.pitch_rate -= dt * (AHEAD @ spring + motor.sum()) / PITCH_INERTIA
        self.climb += dt * ((force[:, 2] - spring) / WHEEL_MASS - GRAVITY)
        self.spin += dt * (motor + torque[:, 1]) / SPIN_INERTIA

        self.x += dt * self.speed
        self.heave += dt * self.heave_rate
        self.pitch += dt * self.pitch_rate
        self.height += dt * self.climb
        self.angle += dt * self.spin


def simulate(soil: str = "sandy-loam", step: float = 0.005, stop: float = 6) -> dict[str, Array]:
    """One row per step. `pull`, `load` and `sinkage` have a column per wheel."""
    vehicle, rows = Vehicle(), []
    wheel = {"radius": RADIUS, "width": 0.3, "mass": WHEEL_MASS, "spinInertia": SPIN_INERTIA}
    with open_ground("terrain", soil, wheel) as ground:
        for time in step * np.arange(round(stop / step)):
            # The ground steps first. The vehicle then holds its forces over the same interval.
            vehicle.report(ground)
            ground.fmu.doStep(time, step)
            force = ground.get("wheel[i].force").reshape(4, 3)
            torque = ground.get("wheel[i].torque").reshape(4, 3)
            for k in range(SUBSTEPS):
                vehicle.advance(time + k * step / SUBSTEPS, step / SUBSTEPS, force, torque)
            sinkage = ground.get("wheel[i].sinkage")
            rows.append((time + step, vehicle.speed, force[:, 0], force[:, 2], sinkage))
    names = ["time", "speed", "pull", "load", "sinkage"]
    return {name: np.array([row[k] for row in rows]) for k, name in enumerate(names)}


if __name__ == "__main__":
    result = simulate()
    figure, axes = plt.subplots(4, sharex=True, figsize=(8, 9), layout="constrained")
    axes[0].plot(result["time"], result["speed"], color="black")
    axes[0].set_ylabel("speed, m/s")
    for plot, (name, unit) in zip(axes[1:], [("pull", "N"), ("load", "N"), ("sinkage", "m")], strict=True):
        plot.plot(result["time"], result[name][:, [0, 2]], label=["front left", "rear left"])
        plot.set_ylabel(f"{name}, {unit}")
    axes[1].legend()
    axes[-1].set_xlabel("time, s")
    figure.savefig("four_by_four.png")
    print("Wrote four_by_four.png")
