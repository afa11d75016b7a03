<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="traction" guid="{9fc3b548-dd8b-57b6-be02-a85d7d32b710}" description="Deformable soil for a host with no 3-D pose: speed, spin and load in, pull and torque out" generationTool="terrafmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <ModelExchange modelIdentifier="terrafmu_traction" completedIntegratorStepNotNeeded="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <CoSimulation modelIdentifier="terrafmu_traction" canHandleVariableCommunicationStepSize="true" canInterpolateInputs="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <UnitDefinitions>
    <Unit name="1">
      <BaseUnit/>
    </Unit>
    <Unit name="1/Pa">
      <BaseUnit kg="-1" m="1" s="2"/>
    </Unit>
    <Unit name="1/s">
      <BaseUnit s="-1"/>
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
  <DefaultExperiment startTime="0.0" stopTime="4.0" stepSize="0.005"/>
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
      <Real unit="s" min="1e-6" max="1000000.0" start="0.005"/>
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
    <ScalarVariable name="settleTime" valueReference="33" description="Time over which the loads are applied at the start" causality="parameter" variability="fixed">
      <Real unit="s" min="0.0" max="1000.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].radius" valueReference="34" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].width" valueReference="35" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].mass" valueReference="36" description="All the mass that moves up and down with the hub" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].spinInertia" valueReference="37" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].friction" valueReference="38" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugCount" valueReference="39" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugHeight" valueReference="40" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugThickness" valueReference="41" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].lugAngle" valueReference="42" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].pressure" valueReference="43" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].sectionHeight" valueReference="44" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].crownRatio" valueReference="45" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].carcassStiffness" valueReference="46" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].damping" valueReference="47" description="Damper on the vertical motion, in N s/m per kg of the wheel&apos;s mass" causality="parameter" variability="fixed">
      <Real unit="1/s" min="0.0" max="10000.0" start="20.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].offset[1]" valueReference="48" description="How far the hub is ahead of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].offset[2]" valueReference="49" description="How far the hub is to the left of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].radius" valueReference="50" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].width" valueReference="51" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].mass" valueReference="52" description="All the mass that moves up and down with the hub" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].spinInertia" valueReference="53" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].friction" valueReference="54" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugCount" valueReference="55" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugHeight" valueReference="56" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugThickness" valueReference="57" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].lugAngle" valueReference="58" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].pressure" valueReference="59" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].sectionHeight" valueReference="60" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].crownRatio" valueReference="61" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].carcassStiffness" valueReference="62" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].damping" valueReference="63" description="Damper on the vertical motion, in N s/m per kg of the wheel&apos;s mass" causality="parameter" variability="fixed">
      <Real unit="1/s" min="0.0" max="10000.0" start="20.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].offset[1]" valueReference="64" description="How far the hub is ahead of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].offset[2]" valueReference="65" description="How far the hub is to the left of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].radius" valueReference="66" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].width" valueReference="67" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].mass" valueReference="68" description="All the mass that moves up and down with the hub" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].spinInertia" valueReference="69" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].friction" valueReference="70" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugCount" valueReference="71" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugHeight" valueReference="72" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugThickness" valueReference="73" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].lugAngle" valueReference="74" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].pressure" valueReference="75" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].sectionHeight" valueReference="76" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].crownRatio" valueReference="77" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].carcassStiffness" valueReference="78" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].damping" valueReference="79" description="Damper on the vertical motion, in N s/m per kg of the wheel&apos;s mass" causality="parameter" variability="fixed">
      <Real unit="1/s" min="0.0" max="10000.0" start="20.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].offset[1]" valueReference="80" description="How far the hub is ahead of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].offset[2]" valueReference="81" description="How far the hub is to the left of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].radius" valueReference="82" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].width" valueReference="83" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].mass" valueReference="84" description="All the mass that moves up and down with the hub" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].spinInertia" valueReference="85" description="Moment of inertia about the axle in the host; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].friction" valueReference="86" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugCount" valueReference="87" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugHeight" valueReference="88" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugThickness" valueReference="89" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].lugAngle" valueReference="90" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].pressure" valueReference="91" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].sectionHeight" valueReference="92" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].crownRatio" valueReference="93" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].carcassStiffness" valueReference="94" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].damping" valueReference="95" description="Damper on the vertical motion, in N s/m per kg of the wheel&apos;s mass" causality="parameter" variability="fixed">
      <Real unit="1/s" min="0.0" max="10000.0" start="20.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].offset[1]" valueReference="96" description="How far the hub is ahead of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="-1.25"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].offset[2]" valueReference="97" description="How far the hub is to the left of the vehicle&apos;s origin" causality="parameter" variability="fixed">
      <Real unit="m" min="-1000.0" max="1000.0" start="-0.8"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[1]" valueReference="98" description="Below the original surface, for soilStress[1]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[2]" valueReference="99" description="Below the original surface, for soilStress[2]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.4"/>
    </ScalarVariable>
    <ScalarVariable name="speed" valueReference="100" description="Forward speed of the vehicle" causality="input" variability="continuous">
      <Real unit="m/s" min="-50.0" max="50.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].spinRate" valueReference="101" description="Spin of the wheel, positive when rolling forward" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000.0" max="1000.0" start="2.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].load" valueReference="102" description="Total downward force on the wheel, its own weight included; under 0 counts as 0" causality="input" variability="continuous">
      <Real unit="N" min="-10000000.0" max="10000000.0" start="5000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].spinRate" valueReference="103" description="Spin of the wheel, positive when rolling forward" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000.0" max="1000.0" start="2.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].load" valueReference="104" description="Total downward force on the wheel, its own weight included; under 0 counts as 0" causality="input" variability="continuous">
      <Real unit="N" min="-10000000.0" max="10000000.0" start="5000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].spinRate" valueReference="105" description="Spin of the wheel, positive when rolling forward" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000.0" max="1000.0" start="2.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].load" valueReference="106" description="Total downward force on the wheel, its own weight included; under 0 counts as 0" causality="input" variability="continuous">
      <Real unit="N" min="-10000000.0" max="10000000.0" start="5000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].spinRate" valueReference="107" description="Spin of the wheel, positive when rolling forward" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000.0" max="1000.0" start="2.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].load" valueReference="108" description="Total downward force on the wheel, its own weight included; under 0 counts as 0" causality="input" variability="continuous">
      <Real unit="N" min="-10000000.0" max="10000000.0" start="5000.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].drawbarPull" valueReference="109" description="The ground&apos;s forward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].verticalForce" valueReference="110" description="The ground&apos;s upward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].torque" valueReference="111" description="The drive torque that the ground takes up, positive when driving forward" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].sinkage" valueReference="112" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].slip" valueReference="113" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].deflection" valueReference="114" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].contactArea" valueReference="115" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].soilStress[1]" valueReference="116" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[1].soilStress[2]" valueReference="117" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].drawbarPull" valueReference="118" description="The ground&apos;s forward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].verticalForce" valueReference="119" description="The ground&apos;s upward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].torque" valueReference="120" description="The drive torque that the ground takes up, positive when driving forward" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].sinkage" valueReference="121" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].slip" valueReference="122" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].deflection" valueReference="123" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].contactArea" valueReference="124" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].soilStress[1]" valueReference="125" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[2].soilStress[2]" valueReference="126" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].drawbarPull" valueReference="127" description="The ground&apos;s forward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].verticalForce" valueReference="128" description="The ground&apos;s upward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].torque" valueReference="129" description="The drive torque that the ground takes up, positive when driving forward" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].sinkage" valueReference="130" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].slip" valueReference="131" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].deflection" valueReference="132" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].contactArea" valueReference="133" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].soilStress[1]" valueReference="134" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[3].soilStress[2]" valueReference="135" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].drawbarPull" valueReference="136" description="The ground&apos;s forward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].verticalForce" valueReference="137" description="The ground&apos;s upward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].torque" valueReference="138" description="The drive torque that the ground takes up, positive when driving forward" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].sinkage" valueReference="139" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].slip" valueReference="140" description="(omega r - v) / max(|omega r|, |v|), or 0 at rest" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].deflection" valueReference="141" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].contactArea" valueReference="142" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].soilStress[1]" valueReference="143" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="wheel[4].soilStress[2]" valueReference="144" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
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
      <Unknown index="141" dependencies=""/>
      <Unknown index="142" dependencies=""/>
      <Unknown index="143" dependencies=""/>
      <Unknown index="144" dependencies=""/>
      <Unknown index="145" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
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
      <Unknown index="141" dependencies=""/>
      <Unknown index="142" dependencies=""/>
      <Unknown index="143" dependencies=""/>
      <Unknown index="144" dependencies=""/>
      <Unknown index="145" dependencies=""/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
