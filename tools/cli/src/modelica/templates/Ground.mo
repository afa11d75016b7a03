  model Ground "The ground under a MultiBody model, with a frame for each body that touches it"
    import Modelica.Mechanics.MultiBody;
    extends Signals(
$MOTION$
      final gravity = toTerrain * world.gravityAcceleration(origin));

    parameter Real up[3] = -world.n "Normal of the untouched ground, in the world frame"
      annotation(Dialog(group = "Axes"));
    parameter Real forward[3] = {1, 0, 0} "The terrain's x axis, in the world frame"
      annotation(Dialog(group = "Axes"));
    parameter Real origin[3](each unit = "m") = {0, 0, 0} "The terrain's origin, on its surface, in the world frame"
      annotation(Dialog(group = "Axes"));
    parameter Real axle[$PORT_COUNT$, 3] = fill(cross(up, forward), $PORT_COUNT$)
      "Each body's y axis, in its frame: a wheel's axle, pointing to the vehicle's left"
      annotation(Dialog(group = "Axes"));
    parameter Real top[$PORT_COUNT$, 3] = fill(up, $PORT_COUNT$)
      "Each body's z axis, in its frame: for a wheel, any direction but the axle's"
      annotation(Dialog(group = "Axes"));

    MultiBody.Interfaces.Frame_a frame[$PORT_COUNT$] "At the centres of $PORT_NAMES$. A wheel's spins with it."
      annotation(Placement(transformation(extent = {{-16, -16}, {16, 16}}, rotation = 90, origin = {0, 100})));
  protected
    outer MultiBody.World world;
    // A matrix that resolves a vector in other axes has those axes as its rows.
    parameter Real toTerrain[3, 3] = MultiBody.Frames.TransformationMatrices.from_nxy(cross(cross(up, forward), up), cross(up, forward));
    parameter Real toBody[$PORT_COUNT$, 3, 3] =
      {MultiBody.Frames.TransformationMatrices.from_nxy(cross(axle[port, :], top[port, :]), axle[port, :]) for port in 1:$PORT_COUNT$};
    Real quaternion[$PORT_COUNT$, 4] "From the terrain's axes to the body's, scalar last";
    // In the terrain's axes.
    Real port_position[$PORT_COUNT$, 3];
    Real port_orientation[$PORT_COUNT$, 4] "The same quaternion, scalar first";
    Real port_velocity[$PORT_COUNT$, 3];
    Real port_angularVelocity[$PORT_COUNT$, 3];
    Real port_force[$PORT_COUNT$, 3] = $FORCE$;
    Real port_torque[$PORT_COUNT$, 3] = $TORQUE$;
  equation
    assert(cross(up, forward) * cross(up, forward) > 1e-12, "up and forward must be different directions");
    for port in 1:$PORT_COUNT$ loop
      assert(cross(axle[port, :], top[port, :]) * cross(axle[port, :], top[port, :]) > 1e-12, "axle and top must be different directions");
      quaternion[port, :] = MultiBody.Frames.Quaternions.from_T(toBody[port, :, :] * frame[port].R.T * transpose(toTerrain));
      port_position[port, :] = toTerrain * (frame[port].r_0 - origin);
      port_orientation[port, :] = quaternion[port, {4, 1, 2, 3}];
      port_velocity[port, :] = toTerrain * der(frame[port].r_0);
      port_angularVelocity[port, :] = toTerrain * MultiBody.Frames.angularVelocity1(frame[port].R);
      // A frame's force and torque act on this component, and are resolved in that frame.
      frame[port].f = -MultiBody.Frames.resolve2(frame[port].R, transpose(toTerrain) * port_force[port, :]);
      frame[port].t = -MultiBody.Frames.resolve2(frame[port].R, transpose(toTerrain) * port_torque[port, :]);
    end for;
  end Ground;
