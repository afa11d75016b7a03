<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="terrain" guid="{7ade25e3-bddf-5032-84c2-f48f2c6c6f1d}" description="Deformable soil under the host&apos;s wheels: hub motion in, hub force and torque out" generationTool="terrafmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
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
    <Unit name="m2">
      <BaseUnit m="2"/>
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
    <ScalarVariable name="soil.bandThickness" valueReference="12" description="Thickness of the band that shears under a rough face; about ten grains" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="0.05" start="0.005"/>
    </ScalarVariable>
    <ScalarVariable name="soil.circularCone" valueReference="13" description="Use a circular Drucker-Prager cone in place of the rounded Mohr-Coulomb section" causality="parameter" variability="fixed">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="soil.preset" valueReference="14" description="custom uses the soil&apos;s numbers; one of dry-sand, hard-clay, reference, sandy-loam replaces them all" causality="parameter" variability="fixed">
      <String start="custom"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.spacing" valueReference="15" description="Lattice spacing, at least 0.002; 0 derives it from the shapes" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="1.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.depth" valueReference="16" description="Depth of soil over firm ground" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="10.0" start="0.48"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.activeScale" valueReference="17" description="Scales how far from a body the soil is awake" causality="parameter" variability="fixed">
      <Real unit="1" min="0.25" max="8.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.length" valueReference="18" description="Along x, of a finite bed of the solid in place of the terrain; 0 keeps the terrain" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.width" valueReference="19" description="Of the bed, along y" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="1000.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.position[1]" valueReference="20" description="x of the bed&apos;s middle" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="bed.position[2]" valueReference="21" description="y of the bed&apos;s middle" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="solver.step" valueReference="22" description="Longest step of the machine; the soil takes substeps within it" causality="parameter" variability="fixed">
      <Real unit="s" min="1e-5" max="0.05" start="0.005"/>
    </ScalarVariable>
    <ScalarVariable name="solver.samplePeriod" valueReference="23" description="Time between samples under model exchange; in co-simulation the host&apos;s step takes its place" causality="parameter" variability="fixed">
      <Real unit="s" min="1e-6" max="1000000.0" start="0.002"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[1]" valueReference="24" description="Acceleration of gravity along x, forward" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[2]" valueReference="25" description="Acceleration of gravity along y, to the left" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity[3]" valueReference="26" description="Acceleration of gravity along z, upward" causality="parameter" variability="fixed">
      <Real unit="m/s2" min="-1000.0" max="1000.0" start="-9.81"/>
    </ScalarVariable>
    <ScalarVariable name="threads" valueReference="27" description="Threads that step the soil; the results do not depend on it" causality="parameter" variability="fixed">
      <Integer min="1" max="64" start="1"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.cellsAwake" valueReference="28" description="Cells of soil being stepped" causality="local" variability="discrete">
      <Integer/>
    </ScalarVariable>
    <ScalarVariable name="terrain.massError" valueReference="29" description="Relative change of the soil&apos;s mass since the start" causality="local" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="terrain.actualSpacing" valueReference="30" description="Lattice spacing in use" causality="local" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="solver.jointResidual" valueReference="31" description="Largest error of a joint solve in the last step, in m/s or rad/s" causality="local" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="solver.contactResidual" valueReference="32" description="Largest error of a contact between shapes in the last step" causality="local" variability="continuous">
      <Real unit="m/s"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].radius" valueReference="33" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].width" valueReference="34" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].mass" valueReference="35" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].spinInertia" valueReference="36" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].friction" valueReference="37" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugCount" valueReference="38" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugHeight" valueReference="39" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugThickness" valueReference="40" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugAngle" valueReference="41" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].pressure" valueReference="42" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].sectionHeight" valueReference="43" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].crownRatio" valueReference="44" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].carcassStiffness" valueReference="45" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].radius" valueReference="46" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].width" valueReference="47" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].mass" valueReference="48" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].spinInertia" valueReference="49" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].friction" valueReference="50" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugCount" valueReference="51" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugHeight" valueReference="52" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugThickness" valueReference="53" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugAngle" valueReference="54" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].pressure" valueReference="55" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].sectionHeight" valueReference="56" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].crownRatio" valueReference="57" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].carcassStiffness" valueReference="58" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].radius" valueReference="59" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].width" valueReference="60" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].mass" valueReference="61" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].spinInertia" valueReference="62" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].friction" valueReference="63" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugCount" valueReference="64" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugHeight" valueReference="65" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugThickness" valueReference="66" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugAngle" valueReference="67" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].pressure" valueReference="68" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].sectionHeight" valueReference="69" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].crownRatio" valueReference="70" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].carcassStiffness" valueReference="71" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].radius" valueReference="72" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].width" valueReference="73" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].mass" valueReference="74" description="All the mass that moves rigidly with the hub in the host" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].spinInertia" valueReference="75" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].friction" valueReference="76" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugCount" valueReference="77" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugHeight" valueReference="78" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugThickness" valueReference="79" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugAngle" valueReference="80" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].pressure" valueReference="81" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].sectionHeight" valueReference="82" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].crownRatio" valueReference="83" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].carcassStiffness" valueReference="84" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[1]" valueReference="85" description="Below the original surface, for soilStress[1]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[2]" valueReference="86" description="Below the original surface, for soilStress[2]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.4"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[1]" valueReference="87" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[2]" valueReference="88" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].position[3]" valueReference="89" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[1]" valueReference="90" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[2]" valueReference="91" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[3]" valueReference="92" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].orientation[4]" valueReference="93" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[1]" valueReference="94" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[2]" valueReference="95" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].velocity[3]" valueReference="96" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[1]" valueReference="97" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[2]" valueReference="98" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].angularVelocity[3]" valueReference="99" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[1]" valueReference="100" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[2]" valueReference="101" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].position[3]" valueReference="102" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[1]" valueReference="103" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[2]" valueReference="104" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[3]" valueReference="105" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].orientation[4]" valueReference="106" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[1]" valueReference="107" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[2]" valueReference="108" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].velocity[3]" valueReference="109" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[1]" valueReference="110" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[2]" valueReference="111" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].angularVelocity[3]" valueReference="112" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[1]" valueReference="113" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[2]" valueReference="114" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].position[3]" valueReference="115" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[1]" valueReference="116" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[2]" valueReference="117" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[3]" valueReference="118" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].orientation[4]" valueReference="119" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[1]" valueReference="120" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[2]" valueReference="121" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].velocity[3]" valueReference="122" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[1]" valueReference="123" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[2]" valueReference="124" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].angularVelocity[3]" valueReference="125" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[1]" valueReference="126" description="Position of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[2]" valueReference="127" description="Position of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].position[3]" valueReference="128" description="Position of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m" min="-1000000.0" max="1000000.0" start="0.495"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[1]" valueReference="129" description="Quaternion from body to world axes, spin included: w" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[2]" valueReference="130" description="Quaternion from body to world axes, spin included: x" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[3]" valueReference="131" description="Quaternion from body to world axes, spin included: y" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].orientation[4]" valueReference="132" description="Quaternion from body to world axes, spin included: z" causality="input" variability="continuous">
      <Real unit="1" min="-2.0" max="2.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[1]" valueReference="133" description="Velocity of the centre, in world axes: x" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[2]" valueReference="134" description="Velocity of the centre, in world axes: y" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].velocity[3]" valueReference="135" description="Velocity of the centre, in world axes: z" causality="input" variability="continuous">
      <Real unit="m/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[1]" valueReference="136" description="Angular velocity, in world axes: x" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[2]" valueReference="137" description="Angular velocity, in world axes: y" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].angularVelocity[3]" valueReference="138" description="Angular velocity, in world axes: z" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000000.0" max="1000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[1]" valueReference="139" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[2]" valueReference="140" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].force[3]" valueReference="141" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[1]" valueReference="142" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[2]" valueReference="143" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque[3]" valueReference="144" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[1]" valueReference="145" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[2]" valueReference="146" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].force[3]" valueReference="147" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[1]" valueReference="148" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[2]" valueReference="149" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque[3]" valueReference="150" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[1]" valueReference="151" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[2]" valueReference="152" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].force[3]" valueReference="153" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[1]" valueReference="154" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[2]" valueReference="155" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque[3]" valueReference="156" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[1]" valueReference="157" description="The ground&apos;s force, in world axes: x" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[2]" valueReference="158" description="The ground&apos;s force, in world axes: y" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].force[3]" valueReference="159" description="The ground&apos;s force, in world axes: z" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[1]" valueReference="160" description="The ground&apos;s torque about the centre, in world axes: x" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[2]" valueReference="161" description="The ground&apos;s torque about the centre, in world axes: y" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque[3]" valueReference="162" description="The ground&apos;s torque about the centre, in world axes: z" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].sinkage" valueReference="163" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].slip" valueReference="164" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].groundHeight" valueReference="165" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].deflection" valueReference="166" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].contactArea" valueReference="167" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].soilStress[1]" valueReference="168" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].soilStress[2]" valueReference="169" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].sinkage" valueReference="170" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].slip" valueReference="171" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].groundHeight" valueReference="172" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].deflection" valueReference="173" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].contactArea" valueReference="174" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].soilStress[1]" valueReference="175" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].soilStress[2]" valueReference="176" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].sinkage" valueReference="177" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].slip" valueReference="178" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].groundHeight" valueReference="179" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].deflection" valueReference="180" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].contactArea" valueReference="181" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].soilStress[1]" valueReference="182" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].soilStress[2]" valueReference="183" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].sinkage" valueReference="184" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].slip" valueReference="185" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].groundHeight" valueReference="186" description="Present height of the ground under the hub" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].deflection" valueReference="187" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].contactArea" valueReference="188" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].soilStress[1]" valueReference="189" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].soilStress[2]" valueReference="190" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="140" dependencies=""/>
      <Unknown index="141" dependencies=""/>
      <Unknown index="142" dependencies=""/>
      <Unknown index="143" dependencies=""/>
      <Unknown index="144" dependencies=""/>
      <Unknown index="145" dependencies=""/>
      <Unknown index="146" dependencies=""/>
      <Unknown index="147" dependencies=""/>
      <Unknown index="148" dependencies=""/>
      <Unknown index="149" dependencies=""/>
      <Unknown index="150" dependencies=""/>
      <Unknown index="151" dependencies=""/>
      <Unknown index="152" dependencies=""/>
      <Unknown index="153" dependencies=""/>
      <Unknown index="154" dependencies=""/>
      <Unknown index="155" dependencies=""/>
      <Unknown index="156" dependencies=""/>
      <Unknown index="157" dependencies=""/>
      <Unknown index="158" dependencies=""/>
      <Unknown index="159" dependencies=""/>
      <Unknown index="160" dependencies=""/>
      <Unknown index="161" dependencies=""/>
      <Unknown index="162" dependencies=""/>
      <Unknown index="163" dependencies=""/>
      <Unknown index="164" dependencies=""/>
      <Unknown index="165" dependencies=""/>
      <Unknown index="166" dependencies=""/>
      <Unknown index="167" dependencies=""/>
      <Unknown index="168" dependencies=""/>
      <Unknown index="169" dependencies=""/>
      <Unknown index="170" dependencies=""/>
      <Unknown index="171" dependencies=""/>
      <Unknown index="172" dependencies=""/>
      <Unknown index="173" dependencies=""/>
      <Unknown index="174" dependencies=""/>
      <Unknown index="175" dependencies=""/>
      <Unknown index="176" dependencies=""/>
      <Unknown index="177" dependencies=""/>
      <Unknown index="178" dependencies=""/>
      <Unknown index="179" dependencies=""/>
      <Unknown index="180" dependencies=""/>
      <Unknown index="181" dependencies=""/>
      <Unknown index="182" dependencies=""/>
      <Unknown index="183" dependencies=""/>
      <Unknown index="184" dependencies=""/>
      <Unknown index="185" dependencies=""/>
      <Unknown index="186" dependencies=""/>
      <Unknown index="187" dependencies=""/>
      <Unknown index="188" dependencies=""/>
      <Unknown index="189" dependencies=""/>
      <Unknown index="190" dependencies=""/>
      <Unknown index="191" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="140" dependencies=""/>
      <Unknown index="141" dependencies=""/>
      <Unknown index="142" dependencies=""/>
      <Unknown index="143" dependencies=""/>
      <Unknown index="144" dependencies=""/>
      <Unknown index="145" dependencies=""/>
      <Unknown index="146" dependencies=""/>
      <Unknown index="147" dependencies=""/>
      <Unknown index="148" dependencies=""/>
      <Unknown index="149" dependencies=""/>
      <Unknown index="150" dependencies=""/>
      <Unknown index="151" dependencies=""/>
      <Unknown index="152" dependencies=""/>
      <Unknown index="153" dependencies=""/>
      <Unknown index="154" dependencies=""/>
      <Unknown index="155" dependencies=""/>
      <Unknown index="156" dependencies=""/>
      <Unknown index="157" dependencies=""/>
      <Unknown index="158" dependencies=""/>
      <Unknown index="159" dependencies=""/>
      <Unknown index="160" dependencies=""/>
      <Unknown index="161" dependencies=""/>
      <Unknown index="162" dependencies=""/>
      <Unknown index="163" dependencies=""/>
      <Unknown index="164" dependencies=""/>
      <Unknown index="165" dependencies=""/>
      <Unknown index="166" dependencies=""/>
      <Unknown index="167" dependencies=""/>
      <Unknown index="168" dependencies=""/>
      <Unknown index="169" dependencies=""/>
      <Unknown index="170" dependencies=""/>
      <Unknown index="171" dependencies=""/>
      <Unknown index="172" dependencies=""/>
      <Unknown index="173" dependencies=""/>
      <Unknown index="174" dependencies=""/>
      <Unknown index="175" dependencies=""/>
      <Unknown index="176" dependencies=""/>
      <Unknown index="177" dependencies=""/>
      <Unknown index="178" dependencies=""/>
      <Unknown index="179" dependencies=""/>
      <Unknown index="180" dependencies=""/>
      <Unknown index="181" dependencies=""/>
      <Unknown index="182" dependencies=""/>
      <Unknown index="183" dependencies=""/>
      <Unknown index="184" dependencies=""/>
      <Unknown index="185" dependencies=""/>
      <Unknown index="186" dependencies=""/>
      <Unknown index="187" dependencies=""/>
      <Unknown index="188" dependencies=""/>
      <Unknown index="189" dependencies=""/>
      <Unknown index="190" dependencies=""/>
      <Unknown index="191" dependencies=""/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
