model Imported "The half car on the model that importFMU writes for the terrain"
  HalfCar car(
    pull = {terrain.wheel_1__force_1_, terrain.wheel_2__force_1_},
    support = {terrain.wheel_1__force_3_, terrain.wheel_2__force_3_},
    torque = {terrain.wheel_1__torque_2_, terrain.wheel_2__torque_2_});
  // importFMU drops the start values of inputs and tunable parameters, so each needs a value here.
  terrafmu_terrain_me_FMU terrain(
    wheel_1__pressure(fixed = true) = 0, wheel_2__pressure(fixed = true) = 0,
    wheel_1__position_1_ = car.x[1], wheel_1__position_2_ = 0, wheel_1__position_3_ = car.z[1],
    wheel_2__position_1_ = car.x[2], wheel_2__position_2_ = 0, wheel_2__position_3_ = car.z[2],
    wheel_1__orientation_1_ = car.turnW[1], wheel_1__orientation_2_ = 0,
    wheel_1__orientation_3_ = car.turnY[1], wheel_1__orientation_4_ = 0,
    wheel_2__orientation_1_ = car.turnW[2], wheel_2__orientation_2_ = 0,
    wheel_2__orientation_3_ = car.turnY[2], wheel_2__orientation_4_ = 0,
    wheel_1__velocity_1_ = car.speed, wheel_1__velocity_2_ = 0, wheel_1__velocity_3_ = car.climb[1],
    wheel_2__velocity_1_ = car.speed, wheel_2__velocity_2_ = 0, wheel_2__velocity_3_ = car.climb[2],
    wheel_1__angularVelocity_1_ = 0, wheel_1__angularVelocity_2_ = car.spin[1], wheel_1__angularVelocity_3_ = 0,
    wheel_2__angularVelocity_1_ = 0, wheel_2__angularVelocity_2_ = car.spin[2], wheel_2__angularVelocity_3_ = 0);
end Imported;
