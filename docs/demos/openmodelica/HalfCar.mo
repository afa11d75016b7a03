model HalfCar "One side of a vehicle, in the pitch plane: a chassis on two sprung, driven wheels. It needs no library."
  // Axes as in the terrain: x forward, z up. Index 1 is the front wheel. The pitch is small, and positive nose down.
  parameter Real chassisMass(unit = "kg") = 800;
  parameter Real pitchInertia(unit = "kg.m2") = 800;
  parameter Real wheelMass(unit = "kg") = 100;
  parameter Real radius(unit = "m") = 0.5;
  parameter Real ahead[2](each unit = "m") = {1.25, -1.25} "Of the chassis's centre";
  parameter Real stiffness(unit = "N/m") = 4e4;
  parameter Real damping(unit = "N.s/m") = 4e3;
  parameter Real cruiseSpin(unit = "rad/s") = 3;
  parameter Real motorGain(unit = "N.m.s/rad") = 1000;
  parameter Real trailerDrag(unit = "N.s/m") = 1000 "Pull of an implement, per speed";
  constant Real g(unit = "m/s2") = 9.81;

  input Real pull[2](each unit = "N") "The ground's force along x";
  input Real support[2](each unit = "N") "The ground's force along z";
  input Real torque[2](each unit = "N.m") "The ground's torque about the axle";

  output Real x[2](each unit = "m") "Of the hubs";
  output Real z[2](each unit = "m", each start = radius, each fixed = true);
  output Real speed(unit = "m/s", start = 0, fixed = true);
  output Real climb[2](each unit = "m/s", each start = 0, each fixed = true);
  output Real spin[2](each unit = "rad/s", each start = 0, each fixed = true);
  output Real turnW[2](each unit = "1") = cos(angle / 2) "The wheels' quaternions are (turnW, 0, turnY, 0)";
  output Real turnY[2](each unit = "1") = sin(angle / 2);

  Real travel(unit = "m", start = 0, fixed = true);
  Real height(unit = "m", start = radius, fixed = true);
  Real heave(unit = "m/s", start = 0, fixed = true);
  Real pitch(unit = "rad", start = 0, fixed = true);
  Real pitchRate(unit = "rad/s", start = 0, fixed = true);
  Real angle[2](each unit = "rad", each start = 0, each fixed = true);
  Real strut[2](each unit = "N") "Pushes the chassis up and the wheel down";
  Real drive[2](each unit = "N.m");
equation
  der(travel) = speed;
  der(height) = heave;
  der(pitch) = pitchRate;
  (chassisMass + 2 * wheelMass) * der(speed) = sum(pull) - trailerDrag * speed;
  chassisMass * der(heave) = sum(strut) - chassisMass * g;
  pitchInertia * der(pitchRate) = -ahead * strut - sum(drive);
  for i in 1:2 loop
    x[i] = travel + ahead[i];
    der(z[i]) = climb[i];
    der(angle[i]) = spin[i];
    strut[i] = chassisMass * g / 2 + stiffness * (z[i] - height + ahead[i] * pitch)
      + damping * (climb[i] - heave + ahead[i] * pitchRate);
    drive[i] = motorGain * (cruiseSpin * min(max(time - 0.5, 0), 1) - spin[i]);
    wheelMass * der(climb[i]) = support[i] - strut[i] - wheelMass * g;
    wheelMass * radius ^ 2 / 2 * der(spin[i]) = drive[i] + torque[i];
  end for;
end HalfCar;
