model ThrownWheels "The wheel of thrown-wheel.toml, in three sets of axes"
  model Throw
    import Modelica.Mechanics.MultiBody;
    import Modelica.Mechanics.MultiBody.Frames;

    parameter Real worldAxes[3, 3] "Rows: forward, left and up, in the world frame";
    parameter Real wheelAxes[3, 3] = worldAxes "Rows: the wheel's x, y and z, in its frame";
    parameter Real origin[3] = {0, 0, 0};
    parameter Real turn[3, 3] = Frames.to_T(Frames.axesRotations({3, 2, 1}, {0.5, 0.3, 0.25}, zeros(3)));
    parameter Real inertia[3, 3] = transpose(wheelAxes) * diagonal({20, 30, 20}) * wheelAxes;

    inner MultiBody.World world(n = -worldAxes[3, :], g = 9.81, enableAnimation = false);
    Terrafmu.Ground ground;
    MultiBody.Parts.Body wheel(
      m = 300, r_CM = {0, 0, 0},
      I_11 = inertia[1, 1], I_22 = inertia[2, 2], I_33 = inertia[3, 3],
      I_21 = inertia[2, 1], I_31 = inertia[3, 1], I_32 = inertia[3, 2],
      r_0(start = origin + {1, 2, 0.58} * worldAxes, each fixed = true),
      v_0(start = {1, 0.2, 0} * worldAxes, each fixed = true),
      angles_start = Frames.axesRotationsAngles(Frames.from_T(transpose(wheelAxes) * turn * worldAxes, zeros(3)), {1, 2, 3}),
      angles_fixed = true,
      w_0_start = {-3, 6, 1} * worldAxes,
      w_0_fixed = true);
    Real position[3] = worldAxes * (wheel.r_0 - origin);
  equation
    connect(wheel.frame_a, ground.frame[1]);
  end Throw;

  Throw yUp(worldAxes = [1, 0, 0; 0, 0, -1; 0, 1, 0]);
  Throw zUp(worldAxes = identity(3));
  Throw askew(
    worldAxes = [0, 0.6, 0.8; 0, -0.8, 0.6; 1, 0, 0],
    wheelAxes = [0, 0, 1; 1, 0, 0; 0, 1, 0],
    origin = {5, -3, 2},
    ground(forward = {0.5, 3, 4}, origin = {5, -3, 2}, axle = {{2, 0, 0}}, top = {{1, 1, 0}}));
  annotation(experiment(StopTime = 1, Interval = 0.01), __OpenModelica_simulationFlags(s = "gbode", gbm = "dopri45", noEventEmit = "()"));
end ThrownWheels;
