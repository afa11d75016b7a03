<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="terrain" guid="{aab3a02c-7def-5bbb-b6bc-b3a9d6054da4}" description="Deformable soil under the host&apos;s wheels: hub motion in, hub force and torque out" generationTool="terrafmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <ModelExchange modelIdentifier="terrafmu_terrain" completedIntegratorStepNotNeeded="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <CoSimulation modelIdentifier="terrafmu_terrain" canHandleVariableCommunicationStepSize="true" canInterpolateInputs="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <UnitDefinitions>
    <Unit name="1">
      <BaseUnit/>
    </Unit>
    <Unit name="1/Pa">
      <BaseUnit kg="-1" m="1" s="2"/>
    </Unit>
    <Unit name="N">
      <BaseUnit kg="1" m="1" s="-2"/>
    </Unit>
    <Unit name="N.m">
      <BaseUnit kg="1" m="2" s="-2"/>
    </Unit>
    <Unit name="Pa">
      <BaseUnit kg="1" m="-1" s="-2"/>
    </Unit>
    <Unit name="kg">
      <BaseUnit kg="1"/>
    </Unit>
    <Unit name="kg.m2">
      <BaseUnit kg="1" m="2"/>
    </Unit>
    <Unit name="kg/m3">
      <BaseUnit kg="1" m="-3"/>
    </Unit>
    <Unit name="m">
      <BaseUnit m="1"/>
      <DisplayUnit name="mm" factor="1000.0"/>
    </Unit>
    <Unit name="m/s">
      <BaseUnit m="1" s="-1"/>
    </Unit>
    <Unit name="m/s2">
      <BaseUnit m="1" s="-2"/>
    </Unit>
    <Unit name="rad">
      <BaseUnit rad="1"/>
      <DisplayUnit name="deg" factor="57.29577951308232"/>
    </Unit>
    <Unit name="rad/s">
      <BaseUnit s="-1" rad="1"/>
    </Unit>
    <Unit name="s">
      <BaseUnit s="1"/>
    </Unit>
  </UnitDefinitions>
  <LogCategories>
    <Category name="logStatusError" description="Why a call failed; sent even when logging is off"/>
    <Category name="logStatusWarning" description="Why a result is doubtful; sent even when logging is off"/>
    <Category name="logStatusDiscard" description="Why a status is not available"/>
    <Category name="logEvents" description="The world was built, or a state was restored"/>
    <Category name="logProfile" description="At fmi2Terminate, the time spent in each stage, as JSON"/>
    <Category name="logAll" description="All of these"/>
  </LogCategories>
  <DefaultExperiment startTime="0.0" stopTime="2.0" stepSize="0.002"/>
  <ModelVariables>
    <ScalarVariable name="soil.density" valueReference="0" description="Bulk density of unstressed, uncompacted soil" causality="parameter" variability="fixed">
      <Real unit="kg/m3" min="50.0" max="5000.0" start="1550.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.youngsModulus" valueReference="1" description="Young&apos;s modulus; run time grows with its square root" causality="parameter" variability="fixed">
      <Real unit="Pa" min="10000.0" max="1000000000.0" start="2000000.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.poissonRatio" valueReference="2" description="Poisson&apos;s ratio" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.49" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="soil.cohesion" valueReference="3" description="Mohr-Coulomb cohesion" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="3700.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.frictionAngle" valueReference="4" description="Mohr-Coulomb friction angle" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="0.0" max="1.0471975511965976" start="0.5201081170943103"/>
    </ScalarVariable>
    <ScalarVariable name="soil.dilationAngle" valueReference="5" description="Dilation angle, up to the friction angle" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="0.0" max="1.0471975511965976" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.preconsolidation" valueReference="6" description="Mean pressure beyond the overburden at which compaction starts; 1e8 turns compaction off" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="1000000000.0" start="30000.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.maxCompaction" valueReference="7" description="Largest plastic loss of logarithmic volume, W" causality="parameter" variability="fixed">
      <Real unit="1" min="0.001" max="2.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="soil.hardeningRate" valueReference="8" description="Hardening rate D, per unit of the first stress invariant (three times the pressure)" causality="parameter" variability="fixed">
      <Real unit="1/Pa" min="1e-9" max="0.01" start="3e-6"/>
    </ScalarVariable>
    <ScalarVariable name="soil.maxDilation" valueReference="9" description="Plastic gain of logarithmic volume at which dilation ends" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="1.0" start="0.1"/>
    </ScalarVariable>
    <ScalarVariable name="soil.capRatio" valueReference="10" description="Width over height of the compression cap in the (I1, sqrt J2) plane, R" causality="parameter" variability="fixed">
      <Real unit="1" min="0.1" max="20.0" start="2.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.tensionCutoff" valueReference="11" description="Tensile limit as a fraction of the cone&apos;s apex, or of three times the cohesion without friction" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="1.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="soil.circularCone" valueReference="12" description="Use a circular Drucker-Prager cone in place of the rounded Mohr-Coulomb section" causality="parameter" variability="fixed">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="soil.preset" valueReference="13" description="custom uses the soil&apos;s numbers; one of dry-sand, hard-clay, reference, sandy-loam replaces them all" causality="parameter" variability="fixed">
      <String start="custom"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.spacing" valueReference="14" description="Lattice spacing, at least 0.002; 0 derives it from the shapes" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="1.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.depth" valueReference="15" description="Depth of soil over firm ground" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="10.0" start="0.48"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.activeScale" valueReference="16" description="Scales how far from a body the soil is awake" causality="parameter" variability="fixed">
      <Real unit="1" min="0.25" max="8.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.length" valueReference="17" description="Along x, of a finite bed of the solid in place of the terrain; 0 keeps the terrain" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.width" valueReference="18" description="Of the bed, along y" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="1000.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.position[1]" valueReference="19" description="x of the bed&apos;s middle" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.position[2]" valueReference="20" description="y of the bed&apos;s middle" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="solver.step" valueReference="21" description="Longest step of the machine; the soil takes substeps within it" causality="parameter" variability="fixed">
      <Real unit="s" min="1e-5" max="0.05" start="0.005"/>
    </ScalarVariable>
    <ScalarVariable name="solver.samplePeriod" valueReference="22" description="Time between samples under model exchange; in co-simulation the host&apos;s step takes its place" causality="parameter" variability="fixed">
      <Real unit="s" min="1e-6" max="1000000.0" start="0.002"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[1]" valueReference="23" description="Acceleration of gravity along x, forward" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[2]" valueReference="24" description="Acceleration of gravity along y, to the left" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[3]" valueReference="25" description="Acceleration of gravity along z, upward" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="-9.81"/>
    </ScalarVariable>
    <ScalarVariable name="threads" valueReference="26" description="Threads that step the soil; the results do not depend on it" causality="parameter" variability="fixed">
      <Integer min="1" max="64" start="1"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.cellsAwake" valueReference="27" description="Cells of soil being stepped" causality="local" variability="discrete">
      <Integer/>
    </ScalarVariable>
    <ScalarVariable name="terrain.massError" valueReference="28" description="Relative change of the soil&apos;s mass since the start" causality="local" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.actualSpacing" valueReference="29" description="Lattice spacing in use" causality="local" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="solver.jointResidual" valueReference="30" description="Largest error of a joint solve in the last step, in m/s or rad/s" causality="local" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="solver.contactResidual" valueReference="31" description="Largest error of a contact between shapes in the last step" causality="local" variability="continuous">
      <Real unit="m/s"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].radius" valueReference="32" description="Radius of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].width" valueReference="33" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].mass" valueReference="34" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].spinInertia" valueReference="35" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].friction" valueReference="36" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].radius" valueReference="37" description="Radius of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].width" valueReference="38" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].mass" valueReference="39" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].spinInertia" valueReference="40" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].friction" valueReference="41" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].radius" valueReference="42" description="Radius of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].width" valueReference="43" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].mass" valueReference="44" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].spinInertia" valueReference="45" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].friction" valueReference="46" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].radius" valueReference="47" description="Radius of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].width" valueReference="48" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].mass" valueReference="49" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].spinInertia" valueReference="50" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].friction" valueReference="51" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[1]" valueReference="52" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[2]" valueReference="53" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[3]" valueReference="54" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[1]" valueReference="55" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[2]" valueReference="56" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[3]" valueReference="57" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[4]" valueReference="58" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[1]" valueReference="59" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[2]" valueReference="60" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[3]" valueReference="61" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[1]" valueReference="62" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[2]" valueReference="63" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[3]" valueReference="64" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[1]" valueReference="65" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[2]" valueReference="66" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[3]" valueReference="67" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[1]" valueReference="68" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[2]" valueReference="69" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[3]" valueReference="70" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[4]" valueReference="71" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[1]" valueReference="72" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[2]" valueReference="73" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[3]" valueReference="74" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[1]" valueReference="75" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[2]" valueReference="76" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[3]" valueReference="77" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[1]" valueReference="78" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[2]" valueReference="79" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[3]" valueReference="80" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[1]" valueReference="81" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[2]" valueReference="82" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[3]" valueReference="83" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[4]" valueReference="84" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[1]" valueReference="85" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[2]" valueReference="86" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[3]" valueReference="87" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[1]" valueReference="88" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[2]" valueReference="89" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[3]" valueReference="90" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[1]" valueReference="91" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[2]" valueReference="92" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[3]" valueReference="93" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[1]" valueReference="94" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[2]" valueReference="95" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[3]" valueReference="96" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[4]" valueReference="97" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[1]" valueReference="98" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[2]" valueReference="99" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[3]" valueReference="100" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[1]" valueReference="101" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[2]" valueReference="102" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[3]" valueReference="103" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[1]" valueReference="104" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[2]" valueReference="105" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[3]" valueReference="106" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[1]" valueReference="107" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[2]" valueReference="108" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[3]" valueReference="109" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[1]" valueReference="110" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[2]" valueReference="111" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[3]" valueReference="112" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[1]" valueReference="113" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[2]" valueReference="114" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[3]" valueReference="115" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[1]" valueReference="116" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[2]" valueReference="117" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[3]" valueReference="118" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[1]" valueReference="119" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[2]" valueReference="120" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[3]" valueReference="121" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[1]" valueReference="122" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[2]" valueReference="123" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[3]" valueReference="124" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[1]" valueReference="125" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[2]" valueReference="126" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[3]" valueReference="127" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].sinkage" valueReference="128" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].slip" valueReference="129" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].groundHeight" valueReference="130" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].sinkage" valueReference="131" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].slip" valueReference="132" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].groundHeight" valueReference="133" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].sinkage" valueReference="134" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].slip" valueReference="135" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].groundHeight" valueReference="136" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].sinkage" valueReference="137" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].slip" valueReference="138" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].groundHeight" valueReference="139" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="105" dependencies=""/>
      <Unknown index="106" dependencies=""/>
      <Unknown index="107" dependencies=""/>
      <Unknown index="108" dependencies=""/>
      <Unknown index="109" dependencies=""/>
      <Unknown index="110" dependencies=""/>
      <Unknown index="111" dependencies=""/>
      <Unknown index="112" dependencies=""/>
      <Unknown index="113" dependencies=""/>
      <Unknown index="114" dependencies=""/>
      <Unknown index="115" dependencies=""/>
      <Unknown index="116" dependencies=""/>
      <Unknown index="117" dependencies=""/>
      <Unknown index="118" dependencies=""/>
      <Unknown index="119" dependencies=""/>
      <Unknown index="120" dependencies=""/>
      <Unknown index="121" dependencies=""/>
      <Unknown index="122" dependencies=""/>
      <Unknown index="123" dependencies=""/>
      <Unknown index="124" dependencies=""/>
      <Unknown index="125" dependencies=""/>
      <Unknown index="126" dependencies=""/>
      <Unknown index="127" dependencies=""/>
      <Unknown index="128" dependencies=""/>
      <Unknown index="129" dependencies=""/>
      <Unknown index="130" dependencies=""/>
      <Unknown index="131" dependencies=""/>
      <Unknown index="132" dependencies=""/>
      <Unknown index="133" dependencies=""/>
      <Unknown index="134" dependencies=""/>
      <Unknown index="135" dependencies=""/>
      <Unknown index="136" dependencies=""/>
      <Unknown index="137" dependencies=""/>
      <Unknown index="138" dependencies=""/>
      <Unknown index="139" dependencies=""/>
      <Unknown index="140" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="105" dependencies=""/>
      <Unknown index="106" dependencies=""/>
      <Unknown index="107" dependencies=""/>
      <Unknown index="108" dependencies=""/>
      <Unknown index="109" dependencies=""/>
      <Unknown index="110" dependencies=""/>
      <Unknown index="111" dependencies=""/>
      <Unknown index="112" dependencies=""/>
      <Unknown index="113" dependencies=""/>
      <Unknown index="114" dependencies=""/>
      <Unknown index="115" dependencies=""/>
      <Unknown index="116" dependencies=""/>
      <Unknown index="117" dependencies=""/>
      <Unknown index="118" dependencies=""/>
      <Unknown index="119" dependencies=""/>
      <Unknown index="120" dependencies=""/>
      <Unknown index="121" dependencies=""/>
      <Unknown index="122" dependencies=""/>
      <Unknown index="123" dependencies=""/>
      <Unknown index="124" dependencies=""/>
      <Unknown index="125" dependencies=""/>
      <Unknown index="126" dependencies=""/>
      <Unknown index="127" dependencies=""/>
      <Unknown index="128" dependencies=""/>
      <Unknown index="129" dependencies=""/>
      <Unknown index="130" dependencies=""/>
      <Unknown index="131" dependencies=""/>
      <Unknown index="132" dependencies=""/>
      <Unknown index="133" dependencies=""/>
      <Unknown index="134" dependencies=""/>
      <Unknown index="135" dependencies=""/>
      <Unknown index="136" dependencies=""/>
      <Unknown index="137" dependencies=""/>
      <Unknown index="138" dependencies=""/>
      <Unknown index="139" dependencies=""/>
      <Unknown index="140" dependencies=""/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
