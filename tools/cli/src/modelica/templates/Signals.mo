  block Signals "The scene with the FMU's own variables and axes: x forward, y left, z up"
$DECLARATIONS$
  protected
    parameter Real firstSample(unit = "s", fixed = false);
    Internal.Instance instance = Internal.Instance(
      getInstanceName(),
      OpenModelica.Scripting.uriToFilename("modelica://$PACKAGE$/Resources/Fmu"),
      $PARAMETERS$,
      $TEXTS$);
    discrete Real results[$OUTPUT_COUNT$](each start = 0, each fixed = true);
  initial equation
    firstSample = time;
  equation
    when sample(firstSample, solver_samplePeriod) then
      results = Internal.advance(instance, time, solver_samplePeriod,
        $INPUTS$,
        $OUTPUTS$);
    end when;
  algorithm
    // As equations, these would fail the check of units.
$RESULTS$
    annotation(Icon(graphics = {
      Rectangle(extent = {{-100, -20}, {100, -100}}, fillColor = {150, 111, 70}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-55, 75}, {55, -35}}, fillColor = {70, 70, 70}, fillPattern = FillPattern.Solid),
      Text(extent = {{-150, -110}, {150, -150}}, textString = "%name", textColor = {0, 0, 255})}));
  end Signals;
