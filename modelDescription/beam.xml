<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="beam" guid="{92e6fb56-37dd-5491-8248-fab60bbf4251}" description="A beam of the solid, dropped on two rods and then pressed by a roller, which withdraws" generationTool="terrafmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <ModelExchange modelIdentifier="terrafmu_beam" completedIntegratorStepNotNeeded="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
  <CoSimulation modelIdentifier="terrafmu_beam" canHandleVariableCommunicationStepSize="true" canInterpolateInputs="true" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true"/>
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
    <Unit name="Pa">
      <BaseUnit kg="1" m="-1" s="-2"/>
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
  <DefaultExperiment startTime="0.0" stopTime="3.0" stepSize="0.01"/>
  <ModelVariables>
    <ScalarVariable name="soil.density" valueReference="0" description="Bulk density of unstressed, uncompacted soil" causality="parameter" variability="fixed">
      <Real unit="kg/m3" min="50.0" max="5000.0" start="1000.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.youngsModulus" valueReference="1" description="Young&apos;s modulus; run time grows with its square root" causality="parameter" variability="fixed">
      <Real unit="Pa" min="10000.0" max="1000000000.0" start="2000000.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.poissonRatio" valueReference="2" description="Poisson&apos;s ratio" causality="parameter" variability="fixed">
      <Real unit="1" min="0.0" max="0.49" start="0.25"/>
    </ScalarVariable>
    <ScalarVariable name="soil.cohesion" valueReference="3" description="Mohr-Coulomb cohesion" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="10000000.0" start="30000.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.frictionAngle" valueReference="4" description="Mohr-Coulomb friction angle" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="0.0" max="1.0471975511965976" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.dilationAngle" valueReference="5" description="Dilation angle, up to the friction angle" causality="parameter" variability="fixed">
      <Real unit="rad" displayUnit="deg" min="0.0" max="1.0471975511965976" start="0.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.preconsolidation" valueReference="6" description="Mean pressure beyond the overburden at which compaction starts; 1e8 turns compaction off" causality="parameter" variability="fixed">
      <Real unit="Pa" min="0.0" max="1000000000.0" start="100000000.0"/>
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
      <Real unit="1" min="0.0" max="1.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="soil.bandThickness" valueReference="12" description="Thickness of the band that shears under a rough face; about ten grains" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="0.05" start="0.005"/>
    </ScalarVariable>
    <ScalarVariable name="soil.circularCone" valueReference="13" description="Use a circular Drucker-Prager cone in place of the rounded Mohr-Coulomb section" causality="parameter" variability="fixed">
      <Boolean start="true"/>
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
      <Real unit="s" min="1e-5" max="0.05" start="0.01"/>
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
    <ScalarVariable name="beam.length" valueReference="33" description="Length of the beam" causality="parameter" variability="fixed">
      <Real unit="m" min="0.1" max="20.0" start="1.2"/>
    </ScalarVariable>
    <ScalarVariable name="beam.thickness" valueReference="34" description="Edge of its square section" causality="parameter" variability="fixed">
      <Real unit="m" min="0.01" max="2.0" start="0.2"/>
    </ScalarVariable>
    <ScalarVariable name="beam.particles" valueReference="35" description="Particles across that edge" causality="parameter" variability="fixed">
      <Integer min="3" max="20" start="5"/>
    </ScalarVariable>
    <ScalarVariable name="beam.plastic" valueReference="36" description="Whether it yields; otherwise it is elastic" causality="parameter" variability="fixed">
      <Boolean start="true"/>
    </ScalarVariable>
    <ScalarVariable name="beam.drop" valueReference="37" description="Gap between beam and rods at the start" causality="parameter" variability="fixed">
      <Real unit="m" min="0.0" max="1.0" start="0.05"/>
    </ScalarVariable>
    <ScalarVariable name="rods.span" valueReference="38" description="Distance between the rods" causality="parameter" variability="fixed">
      <Real unit="m" min="0.05" max="20.0" start="0.8"/>
    </ScalarVariable>
    <ScalarVariable name="press.start" valueReference="39" description="When the roller starts to descend" causality="parameter" variability="fixed">
      <Real unit="s" min="0.0" max="1000.0" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="press.time" valueReference="40" description="How long it takes to descend, and then to withdraw" causality="parameter" variability="fixed">
      <Real unit="s" min="0.01" max="1000.0" start="1.0"/>
    </ScalarVariable>
    <ScalarVariable name="stroke" valueReference="41" description="How far the roller descends below the top of an unbent beam on the rods" causality="input" variability="continuous">
      <Real unit="m" min="0.0" max="2.0" start="0.1"/>
    </ScalarVariable>
    <ScalarVariable name="deflection" valueReference="42" description="Depth of the middle of the beam&apos;s underside below the rods&apos; tops" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="force" valueReference="43" description="The beam&apos;s upward force on the roller" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="support" valueReference="44" description="The beam&apos;s downward force on the rods" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="residual" valueReference="45" description="The solver&apos;s largest residual in the communication step" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="43" dependencies=""/>
      <Unknown index="44" dependencies=""/>
      <Unknown index="45" dependencies=""/>
      <Unknown index="46" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="43" dependencies=""/>
      <Unknown index="44" dependencies=""/>
      <Unknown index="45" dependencies=""/>
      <Unknown index="46" dependencies=""/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
