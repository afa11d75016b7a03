//! `modelDescription.xml`, as an importer reads it, and the copies in `modelDescription/`.

use std::{collections::BTreeSet, env, ffi::OsString, fs, path::Path};

use fmi::{
    fmi2::schema::{Causality, ScalarVariable, ScalarVariableElement},
    traits::FmiImport,
};
use serde::Deserialize;

use crate::host::{CART, Fmu, RIG, Unpacked};

const REGENERATE: &str = "TERRAFMU_REGENERATE=1 cargo test --release --test importer committed_descriptions";

fn xml(fmu: &Unpacked) -> String {
    fs::read_to_string(fmu.0.archive_path().join("modelDescription.xml")).unwrap()
}

fn stems_in(folder: &Path) -> BTreeSet<OsString> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path().file_stem().unwrap().into()).collect()
}

/// With `TERRAFMU_REGENERATE` in the environment, this first writes the files anew.
#[test]
fn the_committed_descriptions_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (folder, scenes) = (root.join("modelDescription"), stems_in(&root.join("resources/scenes")));
    for scene in &scenes {
        let (file, current) =
            (folder.join(scene).with_extension("xml"), xml(&Fmu::pack(scene, &[]).unpack()));
        if env::var_os("TERRAFMU_REGENERATE").is_some() {
            fs::write(&file, &current).unwrap();
        }
        let is_current =
            fs::read_to_string(&file).is_ok_and(|committed| committed.lines().eq(current.lines()));
        assert!(is_current, "the description of {scene:?} is stale or missing; run: {REGENERATE}");
    }
    assert_eq!(stems_in(&folder), scenes, "a description has no scene");
}

/// The importer does not read units and ranges.
#[derive(Deserialize)]
struct Real {
    #[serde(rename = "@unit")]
    unit: String,
    #[serde(rename = "@start")]
    start: Option<f64>,
    #[serde(rename = "@min")]
    min: Option<f64>,
    #[serde(rename = "@max")]
    max: Option<f64>,
}

fn reals(fmu: &Unpacked) -> Vec<(&ScalarVariable, Real)> {
    let text = xml(fmu);
    let elements = text.lines().filter(|line| line.contains("<Real "));
    let variables = fmu.description().get_model_variables();
    let variables = variables.filter(|variable| matches!(variable.elem, ScalarVariableElement::Real(_)));
    variables.zip(elements.map(|element| quick_xml::de::from_str(element).unwrap())).collect()
}

#[test]
fn every_variable_is_described_and_every_real_has_a_declared_unit_and_a_start_in_range() {
    for fmu in [RIG.unpack(), CART.unpack()] {
        for (index, variable) in (0..).zip(fmu.description().get_model_variables()) {
            assert_eq!(variable.value_reference, index, "{}", variable.name);
            assert!(variable.description.as_ref().is_some_and(|text| !text.is_empty()), "{}", variable.name);
        }
        let text = xml(&fmu);
        for (ScalarVariable { name, causality, .. }, real) in reals(&fmu) {
            assert!(text.contains(&format!("<Unit name=\"{}\"", real.unit)), "{name}");
            let is_settable = matches!(causality, Causality::Parameter | Causality::Input);
            assert_eq!(real.start.is_some(), is_settable, "{name}");
            let range = real.min.unwrap_or(f64::MIN)..=real.max.unwrap_or(f64::MAX);
            assert!(real.start.is_none_or(|start| range.contains(&start)), "{name}");
        }
    }
}

#[test]
fn the_ranges_that_are_described_are_those_that_are_enforced() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    let mut bounds = 0;
    for (variable, real) in reals(&rig) {
        let pairs = [real.min.map(|min| (min, min.next_down())), real.max.map(|max| (max, max.next_up()))];
        for (inside, outside) in pairs.into_iter().flatten() {
            assert_eq!(instance.set(&[(&variable.name, inside)]), Ok(()));
            assert!(instance.set(&[(&variable.name, outside)]).is_err(), "{} = {outside}", variable.name);
            bounds += 1;
        }
    }
    assert!(bounds > 50, "{bounds}");
}

#[test]
fn the_outputs_and_no_others_are_listed_with_empty_dependencies() {
    let cart = CART.unpack();
    let variables = (1..).zip(cart.description().get_model_variables());
    let list: String = variables
        .filter(|(_, variable)| variable.causality == Causality::Output)
        .map(|(index, _)| format!("<Unknown index=\"{index}\" dependencies=\"\"/>"))
        .collect();
    let text: String = xml(&cart).lines().map(str::trim).collect();
    assert_eq!(list.matches("Unknown").count(), 4);
    assert!(text.contains(&format!("<Outputs>{list}</Outputs><InitialUnknowns>{list}</InitialUnknowns>")));
}

/// The standard's rule for structured names.
#[test]
fn the_elements_of_each_stock_scenes_arrays_follow_each_other() {
    for (scene, _) in terrafmu::scene::stock_scenes() {
        let fmu = Fmu::pack(scene, &[]).unpack();
        let names: Vec<_> = fmu.description().get_model_variables().map(|variable| &variable.name).collect();
        let mut elements = 0;
        for pair in names.windows(2) {
            let Some((array, index)) = pair[1].strip_suffix(']').and_then(|name| name.rsplit_once('['))
            else {
                continue;
            };
            if let index @ 2.. = index.parse::<u32>().unwrap() {
                assert_eq!(*pair[0], format!("{array}[{}]", index - 1), "in {scene}");
                elements += 1;
            }
        }
        assert!(elements >= 2, "every scene has gravity");
    }
}

#[test]
fn a_users_text_stays_text() {
    let expected = "A <cart> & a \"force\"\non two lines, 100 % in the air: å, \u{fffd}";
    assert_eq!(CART.unpack().description().description.as_deref(), Some(expected));
}

#[test]
fn a_display_unit_is_declared_only_with_a_known_factor() {
    let text = xml(&CART.unpack());
    assert!(text.contains("<DisplayUnit name=\"kN\" factor=\"0.001\"/>"), "{text}");
    assert!(text.contains("<Unit name=\"furlong\"/>") && text.contains("<Real unit=\"furlong\"/>"), "{text}");
}
