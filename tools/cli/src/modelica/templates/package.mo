$MARK$
package $PACKAGE$ $DESCRIPTION$
$GROUND$
$SIGNALS$
$EXAMPLES$
  package Internal "The calls to the FMU in Resources"
    class Instance "One instance of the FMU"
      extends ExternalObject;

      function constructor
        input String name;
        input String folder;
        input Integer variables[:, 2] "Value reference and type of each parameter";
        input Real values[size(variables, 1)];
        input String texts[:] "The values of those that are Strings";
        input String identifier = "$IDENTIFIER$";
        input String guid = "$GUID$";
        output Instance instance;
        external "C" instance = terrafmu_new(name, folder, identifier, guid, variables, values, size(values, 1), texts)
          annotation(Include = "#include \"terrafmu.c\"", IncludeDirectory = "modelica://$PACKAGE$/Resources/Include");
      end constructor;

      function destructor
        input Instance instance;
        external "C" terrafmu_free(instance)
          annotation(Include = "#include \"terrafmu.c\"", IncludeDirectory = "modelica://$PACKAGE$/Resources/Include");
      end destructor;
    end Instance;

    impure function advance "Sets the inputs, steps over the coming period and reads the outputs"
      input Instance instance;
      input Real now;
      input Real period;
      input Integer inputs[:, 2] "Value reference and type of each input";
      input Real values[size(inputs, 1)];
      input Integer outputs[:] "Value references";
      output Real results[size(outputs, 1)];
      external "C" terrafmu_sample(instance, now, period, inputs, values, size(values, 1), outputs, results, size(results, 1))
        annotation(Include = "#include \"terrafmu.c\"", IncludeDirectory = "modelica://$PACKAGE$/Resources/Include");
    end advance;
  end Internal;

  annotation(uses(Modelica(version = "4.0.0")));
end $PACKAGE$;
