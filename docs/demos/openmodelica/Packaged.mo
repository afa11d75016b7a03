model Packaged "The half car on the block that terrafmu modelica writes"
  HalfCar car(pull = terrain.wheel_force[:, 1], support = terrain.wheel_force[:, 3], torque = terrain.wheel_torque[:, 2]);
  Terrafmu.Signals terrain(
    wheel_position = {{car.x[i], 0, car.z[i]} for i in 1:2},
    wheel_orientation = {{car.turnW[i], 0, car.turnY[i], 0} for i in 1:2},
    wheel_velocity = {{car.speed, 0, car.climb[i]} for i in 1:2},
    wheel_angularVelocity = {{0, car.spin[i], 0} for i in 1:2});
end Packaged;
