//! Calls that the importer's safe layer cannot make: null pointers, wrong GUIDs and odd resource URIs.
//!
//! They go through the bindings that it generates from the standard's own headers and loads with `libloading`.

#![allow(unsafe_code)]

use std::{
    ffi::{CStr, CString, c_void},
    fs,
    ptr::{self, null, null_mut},
};

use fmi::{
    fmi2::{CallbackFunctions, binding::*},
    traits::FmiImport,
};

use crate::host::{CART, Fmu, RIG, Unpacked, assert_refused, messages, status};

pub struct Raw {
    pub api: Fmi2Binding,
    pub fmu: Unpacked,
    guid: CString,
    location: CString,
}

impl Raw {
    pub fn load(fmu: &Fmu) -> Self {
        let fmu = fmu.unpack();
        let description = fmu.description();
        Self {
            api: fmu.0.binding(&description.co_simulation.as_ref().unwrap().model_identifier).unwrap(),
            guid: CString::new(&*description.guid).unwrap(),
            location: CString::new(fmu.0.canonical_resource_path_string()).unwrap(),
            fmu,
        }
    }

    /// The callbacks last only for the call, as the standard allows.
    fn instantiate_as(
        &self,
        kind: fmi2Type,
        [name, guid, location]: [Option<&CStr>; 3],
        callbacks: CallbackFunctions,
    ) -> Result<Component<'_>, String> {
        let [name, guid, location] = [name, guid, location].map(|text| text.map_or(null(), CStr::as_ptr));
        let callbacks = ptr::from_ref(&callbacks).cast();
        match unsafe { self.api.fmi2Instantiate(name, kind, guid, location, callbacks, 0, 0) } {
            pointer if pointer.is_null() => Err(messages().pop().expect("the cause is logged")),
            pointer => Ok(Component(pointer, &self.api)),
        }
    }

    fn instantiate(&self, guid: &CStr, location: &CStr) -> Result<Component<'_>, String> {
        self.instantiate_as(CO_SIMULATION, [c"raw", guid, location].map(Some), CallbackFunctions::default())
    }

    pub fn start(&self) -> Component<'_> {
        self.start_as(CO_SIMULATION)
    }

    fn start_as(&self, kind: fmi2Type) -> Component<'_> {
        let arguments = [c"raw", &*self.guid, &*self.location].map(Some);
        let component = self.instantiate_as(kind, arguments, CallbackFunctions::default()).unwrap();
        status(unsafe { self.api.fmi2EnterInitializationMode(component.0) }).unwrap();
        status(unsafe { self.api.fmi2ExitInitializationMode(component.0) }).unwrap();
        component
    }
}

const CO_SIMULATION: fmi2Type = fmi2Type_fmi2CoSimulation;

pub struct Component<'a>(pub fmi2Component, &'a Fmi2Binding);

impl Drop for Component<'_> {
    fn drop(&mut self) {
        unsafe { self.1.fmi2FreeInstance(self.0) }
    }
}

/// The bindings panic on a function that is not exported, so this checks that they all are.
#[test]
fn every_function_is_exported_and_survives_a_null_instance() {
    let (raw, none) = (Raw::load(&RIG), null_mut());
    let api = &raw.api;
    let statuses = unsafe {
        assert_eq!(CStr::from_ptr(api.fmi2GetVersion()), c"2.0");
        assert_eq!(CStr::from_ptr(api.fmi2GetTypesPlatform()), c"default");
        assert!(api.fmi2Instantiate(null(), CO_SIMULATION, null(), null(), null(), 0, 0).is_null());
        api.fmi2FreeInstance(none);
        [
            api.fmi2SetDebugLogging(none, 1, 0, null()),
            api.fmi2SetupExperiment(none, 0, 0.0, 0.0, 0, 0.0),
            api.fmi2EnterInitializationMode(none),
            api.fmi2ExitInitializationMode(none),
            api.fmi2Terminate(none),
            api.fmi2Reset(none),
            api.fmi2GetReal(none, null(), 0, null_mut()),
            api.fmi2GetInteger(none, null(), 0, null_mut()),
            api.fmi2GetBoolean(none, null(), 0, null_mut()),
            api.fmi2GetString(none, null(), 0, null_mut()),
            api.fmi2SetReal(none, null(), 0, null()),
            api.fmi2SetInteger(none, null(), 0, null()),
            api.fmi2SetBoolean(none, null(), 0, null()),
            api.fmi2SetString(none, null(), 0, null()),
            api.fmi2GetFMUstate(none, null_mut()),
            api.fmi2SetFMUstate(none, null_mut()),
            api.fmi2FreeFMUstate(none, null_mut()),
            api.fmi2SerializedFMUstateSize(none, null_mut(), null_mut()),
            api.fmi2SerializeFMUstate(none, null_mut(), null_mut(), 0),
            api.fmi2DeSerializeFMUstate(none, null(), 0, null_mut()),
            api.fmi2GetDirectionalDerivative(none, null(), 0, null(), 0, null(), null_mut()),
            api.fmi2SetRealInputDerivatives(none, null(), 0, null(), null()),
            api.fmi2GetRealOutputDerivatives(none, null(), 0, null(), null_mut()),
            api.fmi2DoStep(none, 0.0, 0.1, 1),
            api.fmi2CancelStep(none),
            api.fmi2GetStatus(none, 0, null_mut()),
            api.fmi2GetRealStatus(none, 0, null_mut()),
            api.fmi2GetIntegerStatus(none, 0, null_mut()),
            api.fmi2GetBooleanStatus(none, 0, null_mut()),
            api.fmi2GetStringStatus(none, 0, null_mut()),
            api.fmi2EnterEventMode(none),
            api.fmi2NewDiscreteStates(none, null_mut()),
            api.fmi2EnterContinuousTimeMode(none),
            api.fmi2CompletedIntegratorStep(none, 1, null_mut(), null_mut()),
            api.fmi2SetTime(none, 0.0),
            api.fmi2SetContinuousStates(none, null(), 0),
            api.fmi2GetDerivatives(none, null_mut(), 0),
            api.fmi2GetEventIndicators(none, null_mut(), 0),
            api.fmi2GetContinuousStates(none, null_mut(), 0),
            api.fmi2GetNominalsOfContinuousStates(none, null_mut(), 0),
        ]
    };
    assert_eq!(statuses, [fmi2Status_fmi2Error; 40]);
}

#[test]
fn a_null_argument_is_refused_by_name_and_the_run_goes_on() {
    let raw = Raw::load(&RIG);
    let (api, component) = (&raw.api, raw.start());
    let (c, speed, preset) = (component.0, &raw.fmu.reference("speed"), &raw.fmu.reference("soil.preset"));
    let null_is_refused =
        |result, name: &str| assert_refused(status(result), &[&format!(": {name} is a null pointer")]);
    let (mut state, mut size) = (null_mut(), 0);
    unsafe {
        null_is_refused(api.fmi2GetReal(c, null(), 1, &mut 0.0), "vr");
        null_is_refused(api.fmi2GetReal(c, speed, 1, null_mut()), "value");
        null_is_refused(api.fmi2SetReal(c, null(), 1, &0.0), "vr");
        null_is_refused(api.fmi2SetReal(c, speed, 1, null()), "value");
        null_is_refused(api.fmi2SetRealInputDerivatives(c, speed, 1, null(), &0.0), "order");
        null_is_refused(api.fmi2GetString(c, preset, 1, null_mut()), "value");
        null_is_refused(api.fmi2SetString(c, preset, 1, &null()), "value");
        null_is_refused(api.fmi2SetDebugLogging(c, 1, 1, null()), "categories");
        null_is_refused(api.fmi2GetRealStatus(c, fmi2StatusKind_fmi2LastSuccessfulTime, null_mut()), "value");
        null_is_refused(api.fmi2GetFMUstate(c, null_mut()), "FMUstate");
        null_is_refused(api.fmi2SetFMUstate(c, null_mut()), "FMUstate");
        status(api.fmi2GetFMUstate(c, &mut state)).unwrap();
        status(api.fmi2SerializedFMUstateSize(c, state, &mut size)).unwrap();
        null_is_refused(api.fmi2SerializedFMUstateSize(c, state, null_mut()), "size");
        null_is_refused(api.fmi2SerializeFMUstate(c, state, null_mut(), size), "serializedState");
        null_is_refused(api.fmi2DeSerializeFMUstate(c, null(), size, &mut state), "serializedState");
        null_is_refused(api.fmi2DeSerializeFMUstate(c, &0, 1, null_mut()), "FMUstate");

        assert_refused(
            status(api.fmi2SetString(c, preset, 1, &c"l\xf6ss".as_ptr())),
            &["value is not UTF-8"],
        );
        assert_refused(status(api.fmi2SetReal(c, speed, usize::MAX, &0.0)), &["more than memory holds"]);
        status(api.fmi2GetReal(c, null(), 0, null_mut())).unwrap();
        status(api.fmi2SetReal(c, null(), 0, null())).unwrap();
        status(api.fmi2DoStep(c, 0.0, 0.01, 1)).unwrap();
    }
}

#[test]
fn each_interface_refuses_the_others_calls_and_null_results() {
    let raw = Raw::load(&RIG);
    let (api, slave, model) = (&raw.api, raw.start(), raw.start_as(fmi2Type_fmi2ModelExchange));
    let (speed, mut info) = (&raw.fmu.reference("speed"), fmi2EventInfo::default());
    let is_refused = |result, cause| assert_refused(status(result), &[cause]);
    unsafe {
        is_refused(api.fmi2DoStep(model.0, 0.0, 0.01, 1), "made for model exchange");
        is_refused(api.fmi2SetRealInputDerivatives(model.0, speed, 1, &1, &0.0), "made for model exchange");
        is_refused(api.fmi2SetTime(slave.0, 0.0), "made for co-simulation");
        is_refused(api.fmi2GetDerivatives(slave.0, null_mut(), 0), "made for co-simulation");
        is_refused(api.fmi2NewDiscreteStates(slave.0, &mut info), "made for co-simulation");
        is_refused(api.fmi2NewDiscreteStates(model.0, null_mut()), "fmi2eventInfo is a null pointer");
        is_refused(
            api.fmi2CompletedIntegratorStep(model.0, 1, null_mut(), &mut 0),
            "enterEventMode is a null",
        );
    }
    assert_eq!((info.newDiscreteStatesNeeded, info.terminateSimulation), (0, 1));
}

#[test]
fn functions_that_the_capability_flags_rule_out_name_their_flag() {
    let raw = Raw::load(&RIG);
    let (api, component) = (&raw.api, raw.start());
    let (c, input, output) = (component.0, &raw.fmu.reference("speed"), &raw.fmu.reference("sinkage"));
    let is_refused = |result, flag| assert_refused(status(result), &["not supported", flag]);
    unsafe {
        is_refused(api.fmi2GetRealOutputDerivatives(c, output, 1, &1, &mut 0.0), "maxOutputDerivativeOrder");
        is_refused(
            api.fmi2GetDirectionalDerivative(c, output, 1, input, 1, &1.0, &mut 0.0),
            "providesDirectionalDerivative",
        );
        assert_eq!(api.fmi2GetIntegerStatus(c, 99, &mut 0), fmi2Status_fmi2Discard);
    }
}

#[test]
fn a_state_that_is_freed_or_another_instances_is_refused() {
    let raw = Raw::load(&RIG);
    let (api, owner, other) = (&raw.api, raw.start(), raw.start());
    let mut state = null_mut();
    unsafe {
        status(api.fmi2GetFMUstate(owner.0, &mut state)).unwrap();
        let mut copy = state;
        assert_refused(status(api.fmi2SetFMUstate(other.0, state)), &["another instance"]);
        status(api.fmi2FreeFMUstate(owner.0, &mut state)).unwrap();
        assert!(state.is_null());
        status(api.fmi2FreeFMUstate(owner.0, &mut state)).unwrap();
        assert_refused(status(api.fmi2SetFMUstate(owner.0, copy)), &["was freed"]);
        assert_refused(status(api.fmi2FreeFMUstate(owner.0, &mut copy)), &["was freed"]);
    }
}

#[test]
fn a_buffer_of_the_wrong_size_is_not_touched() {
    let raw = Raw::load(&RIG);
    let (api, component) = (&raw.api, raw.start());
    let (c, mut state, mut buffer) = (component.0, null_mut(), [7; 16]);
    unsafe {
        status(api.fmi2GetFMUstate(c, &mut state)).unwrap();
        assert_refused(status(api.fmi2SerializeFMUstate(c, state, buffer.as_mut_ptr(), 16)), &["size is 16"]);
        let result = api.fmi2DeSerializeFMUstate(c, buffer.as_ptr(), usize::MAX, &mut state);
        assert_refused(status(result), &["the limit is 4294967296"]);
    }
    assert_eq!(buffer, [7; 16]);
}

#[test]
fn a_bad_instantiation_gives_a_null_instance_and_its_cause() {
    let raw = Raw::load(&RIG);
    let good = [c"raw", &*raw.guid, &*raw.location].map(Some);
    let with = |index: usize, text| {
        let mut arguments = good;
        arguments[index] = text;
        raw.instantiate_as(CO_SIMULATION, arguments, CallbackFunctions::default()).map(drop)
    };
    assert_refused(with(0, None), &["fmi2Instantiate: instanceName is a null pointer"]);
    assert_refused(with(1, None), &["fmuGUID is a null pointer"]);
    assert_refused(with(2, None), &["fmuResourceLocation is a null pointer"]);
    for guid in [c"{8c4e810f-3df3-4a00-8276-176fa3c9f9e0}", c"wrong", c""] {
        assert_refused(with(1, Some(guid)), &["GUID", guid.to_str().unwrap(), "is wrong"]);
    }
    assert_refused(with(2, Some(c"file:///no/such%20folder")), &["file:///no/such%20folder", "not a folder"]);
    assert_refused(raw.instantiate_as(2, good, CallbackFunctions::default()).map(drop), &["fmuType is 2"]);
}

#[test]
fn a_scene_edited_after_packing_is_refused() {
    let raw = Raw::load(&RIG);
    let scene = scene_file(&raw.fmu);
    fs::write(&scene, fs::read_to_string(&scene).unwrap() + "\n# edited\n").unwrap();
    assert_refused(
        raw.instantiate(&raw.guid, &raw.location).map(drop),
        &["was edited", "pack the FMU again"],
    );
}

fn scene_file(fmu: &Unpacked) -> std::path::PathBuf {
    let mut files = fs::read_dir(fmu.0.resource_path()).unwrap().map(|entry| entry.unwrap().path());
    files.find(|file| file.extension().is_some_and(|extension| extension == "toml")).unwrap()
}

#[test]
fn resources_are_found_by_each_form_of_uri_and_beside_another_fmus() {
    let (raw, cart, root) = (Raw::load(&RIG), CART.unpack(), tempfile::tempdir().unwrap());
    let root_path = root.path().to_str().unwrap().replace('\\', "/");
    let root_path = root_path.trim_start_matches('/');
    for (name, encoded) in [("a b", "a%20b"), ("jord å #1", "jord%20%C3%A5%20%231"), ("c%20d", "c%2520d")] {
        fs::create_dir(root.path().join(name)).unwrap();
        for scene in [scene_file(&raw.fmu), scene_file(&cart)] {
            fs::copy(&scene, root.path().join(name).join(scene.file_name().unwrap())).unwrap();
        }
        for uri in [
            format!("file:///{root_path}/{encoded}"),
            format!("file:///{root_path}/{encoded}/"),
            format!("file:////{root_path}/{name}"),
            format!("file:/{root_path}/{encoded}"),
            format!("file://localhost/{root_path}/{encoded}"),
        ] {
            let location = CString::new(uri).unwrap();
            assert_eq!(raw.instantiate(&raw.guid, &location).map(drop), Ok(()));
            let cart_guid = CString::new(&*cart.description().guid).unwrap();
            assert_eq!(raw.instantiate(&cart_guid, &location).map(drop), Ok(()));
        }
    }
}

#[test]
fn the_logger_gets_the_hosts_environment_name_status_and_category() {
    type Record = (String, fmi2Status, String);
    type Logger = unsafe extern "C" fn(*mut c_void, fmi2String, fmi2Status, fmi2String, fmi2String);

    unsafe extern "C" fn record(
        log: *mut c_void,
        name: fmi2String,
        status: fmi2Status,
        category: fmi2String,
        _: fmi2String,
    ) {
        let text = |text| unsafe { CStr::from_ptr(text) }.to_str().unwrap().to_owned();
        unsafe { &mut *log.cast::<Vec<Record>>() }.push((text(name), status, text(category)));
    }

    let (raw, mut log) = (Raw::load(&RIG), Vec::<Record>::new());
    let callbacks = CallbackFunctions {
        // Rust cannot define a variadic function, and the FMU passes no further arguments.
        logger: unsafe { std::mem::transmute::<Logger, fmi2CallbackLogger>(record) },
        allocate_memory: None,
        free_memory: None,
        step_finished: None,
        component_environment: ptr::from_mut(&mut log).cast(),
    };
    let arguments = [c"left wheel", &*raw.guid, &*raw.location].map(Some);
    for callbacks in [callbacks, CallbackFunctions { logger: None, ..callbacks }] {
        let component = raw.instantiate_as(CO_SIMULATION, arguments, callbacks).unwrap();
        assert_eq!(unsafe { raw.api.fmi2Terminate(component.0) }, fmi2Status_fmi2Error);
    }
    assert_eq!(log, [("left wheel".into(), fmi2Status_fmi2Error, "logStatusError".into())]);
}
