<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="wheel-rig" guid="{b9cbc0a7-de83-52c9-9be0-477e578dc63f}" description="One wheel on a driven carriage, free to sink into deformable soil" generationTool="terrafmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <ModelExchange modelIdentifier="terrafmu_wheel_rig" completedIntegratorStepNotNeeded="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <CoSimulation modelIdentifier="terrafmu_wheel_rig" canHandleVariableCommunicationStepSize="true" canInterpolateInputs="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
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
  <DefaultExperiment startTime="0.0" stopTime="4.0" stepSize="0.01"/>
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
      <Real unit="s" min="1e-6" max="1000000.0" start="0.01"/>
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
    <ScalarVariable name="wheel.radius" valueReference="33" description="Radius of the wheel, without lugs" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.width" valueReference="34" description="Width of the wheel" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="5.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.mass" valueReference="35" description="All the mass that moves up and down with the hub" causality="parameter" variability="fixed">
      <Real unit="kg" min="0.01" max="100000.0" start="100.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.spinInertia" valueReference="36" description="Moment of inertia about the axle; 0 takes that of a solid disc" causality="parameter" variability="fixed">
      <Real unit="kg.m2" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.friction" valueReference="37" description="Coulomb friction between wheel and soil" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="10.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.lugCount" valueReference="38" description="Lugs around the wheel; 0 leaves it smooth" causality="parameter" variability="fixed">
      <Integer min="0" max="500" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.lugHeight" valueReference="39" description="Height of the lugs, beyond the radius" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.lugThickness" valueReference="40" description="Of a lug, along the tread; 0 takes a fifth of the pitch, or half the height if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.lugAngle" valueReference="41" description="Sweep of a chevron from the axle; above 0 its point meets the ground first" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-1.2217304763960306" max="1.2217304763960306" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.pressure" valueReference="42" description="Inflation pressure, above that of the air; 0 makes the wheel rigid" causality="parameter" variability="tunable">
      <Real unit="Pa" min="0.0" max="10000000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.sectionHeight" valueReference="43" description="Of the tyre, from rim to tread; 0 takes 0.8 widths, or half the radius if that is less" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="5.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.crownRatio" valueReference="44" description="By how much the tyre&apos;s radius is less at its shoulders, over its width" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.5" start="0.08"/>
    </ScalarVariable>
    <ScalarVariable name="wheel.carcassStiffness" valueReference="45" description="Contact pressure that the carcass adds at a deflection of one section height" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="100000.0"/>
    </ScalarVariable>
    <ScalarVariable name="heading" valueReference="46" description="Direction of the track, from x towards y" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="-6.283185307179586" max="6.283185307179586" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="rig.settleTime" valueReference="47" description="Time over which the load is applied, before the wheel moves off" causality="parameter" variability="fixed">
      <Real unit="s" min="0.0" max="1000.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="rig.rampTime" valueReference="48" description="Time over which speed and spin are then reached" causality="parameter" variability="fixed">
      <Real unit="s" min="0.0" max="1000.0" start="0.3"/>
    </ScalarVariable>
    <ScalarVariable name="rig.startHeight" valueReference="49" description="Gap between wheel and ground at the start" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="100.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="rig.startPosition[1]" valueReference="50" description="x of the hub at the start" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="rig.startPosition[2]" valueReference="51" description="y of the hub at the start" causality="parameter" variability="fixed">
      <Real unit="m" min="-100000.0" max="100000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="rig.damping" valueReference="52" description="Damper on the vertical slide, in N s/m per kg of wheel.mass" causality="parameter" variability="fixed">
      <Real unit="1/s" min="0.0" max="10000.0" start="5.0"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[1]" valueReference="53" description="Below the original surface, for soilStress[1]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="stressDepth[2]" valueReference="54" description="Below the original surface, for soilStress[2]" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="10.0" start="0.4"/>
    </ScalarVariable>
    <ScalarVariable name="speed" valueReference="55" description="Speed of the carriage along the heading" causality="input" variability="continuous">
      <Real unit="m/s" min="-50.0" max="50.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="slip" valueReference="56" description="(omega r - v) / max(|omega r|, |v|); going forward, -1 locks the wheel" causality="input" variability="continuous">
      <Real unit="1" min="-1.0" max="0.99" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="spinRate" valueReference="57" description="Added to the spin that speed and slip give" causality="input" variability="continuous">
      <Real unit="rad/s" min="-1000.0" max="1000.0" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="slipAngle" valueReference="58" description="Turns the wheel to the left of the heading" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" min="-1.5707963267948966" max="1.5707963267948966" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="load" valueReference="59" description="Total downward force on the wheel, its own weight included" causality="input" variability="continuous">
      <Real unit="N" min="0.0" max="10000000.0" start="5000.0"/>
    </ScalarVariable>
    <ScalarVariable name="drawbarPull" valueReference="60" description="The ground&apos;s level force on the wheel, forward in the wheel&apos;s plane" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="sideForce" valueReference="61" description="The ground&apos;s force on the wheel, to the left along its axle" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="verticalForce" valueReference="62" description="The ground&apos;s upward force on the wheel" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="torque" valueReference="63" description="The drive&apos;s torque on the wheel, positive when driving forward" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="sinkage" valueReference="64" description="Depth of the wheel&apos;s lowest point below the original surface" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="rutDepth" valueReference="65" description="Depth of the deepest soil across the track, one diameter behind the hub" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="travel" valueReference="66" description="Distance of the carriage from its start, along the heading" causality="output" variability="continuous">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="wheelSpin" valueReference="67" description="Spin of the wheel, positive when rolling forward" causality="output" variability="continuous">
      <Real unit="rad/s"/>
    </ScalarVariable>
    <ScalarVariable name="deflection" valueReference="68" description="How far the tyre is flattened" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contactArea" valueReference="69" description="Area of the wheel&apos;s contact with the ground" causality="output" variability="continuous">
      <Real unit="m2"/>
    </ScalarVariable>
    <ScalarVariable name="soilStress[1]" valueReference="70" description="Greatest vertical stress under the wheel at stressDepth[1]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
    <ScalarVariable name="soilStress[2]" valueReference="71" description="Greatest vertical stress under the wheel at stressDepth[2]" causality="output" variability="continuous">
      <Real unit="Pa"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="61" dependencies=""/>
      <Unknown index="62" dependencies=""/>
      <Unknown index="63" dependencies=""/>
      <Unknown index="64" dependencies=""/>
      <Unknown index="65" dependencies=""/>
      <Unknown index="66" dependencies=""/>
      <Unknown index="67" dependencies=""/>
      <Unknown index="68" dependencies=""/>
      <Unknown index="69" dependencies=""/>
      <Unknown index="70" dependencies=""/>
      <Unknown index="71" dependencies=""/>
      <Unknown index="72" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="61" dependencies=""/>
      <Unknown index="62" dependencies=""/>
      <Unknown index="63" dependencies=""/>
      <Unknown index="64" dependencies=""/>
      <Unknown index="65" dependencies=""/>
      <Unknown index="66" dependencies=""/>
      <Unknown index="67" dependencies=""/>
      <Unknown index="68" dependencies=""/>
      <Unknown index="69" dependencies=""/>
      <Unknown index="70" dependencies=""/>
      <Unknown index="71" dependencies=""/>
      <Unknown index="72" dependencies=""/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
