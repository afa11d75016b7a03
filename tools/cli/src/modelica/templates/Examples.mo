  package Examples
    extends Modelica.Icons.ExamplesPackage;

    model DriveAndTurn "A four-wheel-drive vehicle sets off, drives straight and then turns left"
      extends Modelica.Icons.Example;
      import Modelica.Mechanics.MultiBody;
      import Modelica.Units.SI;

      parameter SI.Mass chassisMass = 4 * sum(ground.wheel_mass);
      parameter SI.Length wheelbase = 5 * ground.wheel_radius[1];
      parameter SI.Length track = 3.2 * ground.wheel_radius[1];
      parameter SI.AngularVelocity spinRate = 3 "Mean of the wheels' at cruising speed";
      parameter SI.Length turnRadius = 3 * wheelbase "Of the rear axle's middle, by Ackermann's geometry";
      parameter SI.Time turnTime = 5 "When the steering starts to turn";

      // Modelica's usual axes: x forward, y up and z to the right.
      inner MultiBody.World world(g = $GRAVITY$, n = $DOWN$)
        annotation(Placement(transformation(extent = {{-80, -60}, {-60, -40}})));
      Ground ground(up = {0, 1, 0}) annotation(Placement(transformation(extent = {{20, -60}, {60, -20}})));
      MultiBody.Parts.Body chassis(
        m = chassisMass,
        r_CM = {0, 0, 0},
        I_11 = chassisMass * track ^ 2 / 8,
        I_22 = chassisMass * (wheelbase ^ 2 + track ^ 2) / 8,
        I_33 = chassisMass * wheelbase ^ 2 / 8,
        r_0(start = {0, ground.wheel_radius[1], 0}, each fixed = true),
        v_0(each fixed = true),
        angles_fixed = true,
        w_0_fixed = true,
        enforceStates = true) annotation(Placement(transformation(extent = {{-40, 30}, {-60, 50}})));
      Corner corner[4](
        offset = {{ahead[i], ground.wheel_radius[i] - ground.wheel_radius[1], -left[i]} for i in 1:4},
        radius = ground.wheel_radius,
        width = ground.wheel_width,
        mass = ground.wheel_mass,
        spinInertia = ground.wheel_spinInertia,
        each sprungMass = chassisMass / 4,
        each g = world.g,
        each driveTorque = driveTorque,
        steeringAngle = {atan((ahead[i] + wheelbase / 2) * curvature / (1 - left[i] * curvature)) for i in 1:4})
        annotation(Placement(transformation(extent = {{-10, 30}, {10, 50}})));

      Real curvature(unit = "1/m") = ramp(time - turnTime) / turnRadius;
      SI.AngularVelocity spinError = spinRate * ramp(time - 0.5) - sum(corner.spin.w) / 4;
      SI.Angle lag(start = 0, fixed = true) "Integral of spinError";
      SI.Torque driveTorque = (chassisMass + sum(ground.wheel_mass)) / 4 * ground.wheel_radius[1] ^ 2 * (8 * spinError + 16 * lag)
        "The same on each wheel, as through open differentials";
    protected
      parameter SI.Length ahead[4] = wheelbase / 2 * {1, 1, -1, -1};
      parameter SI.Length left[4] = track / 2 * {1, -1, 1, -1};
    equation
      der(lag) = spinError;
      for i in 1:4 loop
        connect(chassis.frame_a, corner[i].mount) annotation(Line(points = {{-40, 40}, {-10, 40}}, color = {95, 95, 95}));
      end for;
      connect(corner.hub, ground.frame) annotation(Line(points = {{10, 40}, {40, 40}, {40, -20}}, color = {95, 95, 95}));
      // Each sample restarts the solver. That costs DASSL about ten Jacobians, and a Runge-Kutta method nothing.
      annotation(experiment(StopTime = 14, Interval = 0.02), __OpenModelica_simulationFlags(s = "gbode", gbm = "dopri45", noEventEmit = "()"));
    end DriveAndTurn;

    model Corner "A sprung, steered and driven wheel"
      import Modelica.Mechanics.MultiBody;
      import Modelica.Mechanics.Rotational;
      import Modelica.Units.SI;

      parameter SI.Position offset[3] "From the mount to the hub, at rest";
      parameter SI.Length radius;
      parameter SI.Length width;
      parameter SI.Mass mass;
      parameter SI.Inertia spinInertia "0 takes that of a solid disc";
      parameter SI.Mass sprungMass;
      parameter SI.Acceleration g;
      parameter SI.AngularFrequency rideFrequency = 10;
      input SI.Angle steeringAngle "Positive to the left";
      input SI.Torque driveTorque;

      MultiBody.Interfaces.Frame_a mount annotation(Placement(transformation(extent = {{-116, -16}, {-84, 16}})));
      MultiBody.Interfaces.Frame_b hub annotation(Placement(transformation(extent = {{84, -16}, {116, 16}})));
      MultiBody.Parts.FixedTranslation arm(r = offset);
      MultiBody.Joints.Prismatic strut(
        n = {0, 1, 0}, useAxisFlange = true, stateSelect = StateSelect.always, s(fixed = true), v(fixed = true));
      Modelica.Mechanics.Translational.Components.SpringDamper spring(
        c = sprungMass * rideFrequency ^ 2, d = sprungMass * rideFrequency, s_rel0 = -g / rideFrequency ^ 2);
      MultiBody.Joints.Revolute kingpin(n = {0, 1, 0}, useAxisFlange = true);
      Rotational.Sources.Position steering(useSupport = true, f_crit = 3, phi_ref = steeringAngle, w(fixed = true));
      MultiBody.Joints.Revolute spin(
        n = {0, 0, -1}, useAxisFlange = true, stateSelect = StateSelect.always, phi(fixed = true), w(fixed = true));
      Rotational.Sources.Torque motor(useSupport = true, tau = driveTorque);
      MultiBody.Parts.Body wheel(
        m = mass, r_CM = {0, 0, 0}, I_11 = tiltInertia, I_22 = tiltInertia, I_33 = axleInertia, animation = false);
      MultiBody.Visualizers.FixedShape rim(
        shapeType = "cylinder", r_shape = {0, 0, -width / 2}, lengthDirection = {0, 0, 1},
        length = width, width = 2 * radius, height = 2 * radius, color = {70, 70, 70}, extra = 1);
    protected
      parameter SI.Inertia axleInertia = if spinInertia > 0 then spinInertia else mass * radius ^ 2 / 2;
      parameter SI.Inertia tiltInertia = axleInertia / 2 + mass * width ^ 2 / 12;
    equation
      connect(mount, arm.frame_a);
      connect(arm.frame_b, strut.frame_a);
      connect(strut.support, spring.flange_a);
      connect(strut.axis, spring.flange_b);
      connect(strut.frame_b, kingpin.frame_a);
      connect(kingpin.support, steering.support);
      connect(kingpin.axis, steering.flange);
      connect(kingpin.frame_b, spin.frame_a);
      connect(spin.support, motor.support);
      connect(spin.axis, motor.flange);
      connect(spin.frame_b, wheel.frame_a);
      connect(spin.frame_b, rim.frame_a);
      connect(spin.frame_b, hub);
    end Corner;

    function ramp "From 0 to 1 in one second"
      input Real t;
      output Real share = min(max(t, 0), 1);
    algorithm
    end ramp;
  end Examples;
