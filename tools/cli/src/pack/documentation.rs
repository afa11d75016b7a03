//! The FMU's `documentation/index.html`. The template escapes all text that comes from the scene.

use maud::{DOCTYPE, Html, html};
use terrafmu::scene::{Scene, Variable};

use super::NOTICES_PATH;
use super::payload::platforms;
use crate::catalog::{GROUPS, range_text, start_text, tunable_text};

const STYLE: &str = "body{font:15px/1.5 sans-serif;max-width:70em;margin:2em auto;padding:0 1em;color:#222}\
    table{border-collapse:collapse;width:100%}\
    th,td{padding:.3em .8em .3em 0;border-bottom:1px solid #ddd;text-align:left;vertical-align:top}\
    td:not(:last-child){white-space:nowrap}td:last-child{width:55%}";

pub fn page(scene: &Scene) -> String {
    let experiment = scene.default_experiment();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head { meta charset="utf-8"; title { (scene.name()) } style { (STYLE) } }
            body {
                h1 { (scene.name()) }
                p { (scene.description()) }
                p {
                    "An FMI 2.0 co-simulation FMU for " (platforms()) ", made by terrafmu "
                    (env!("CARGO_PKG_VERSION")) ". Its default experiment runs for " (experiment.stop_time)
                    " s in communication steps of " (experiment.step_size) " s."
                }
                ul {
                    li { "Values are in SI units and radians." }
                    li { "World axes are x forward, y left and z up. Untouched ground lies at z = 0." }
                    li { "Inputs are held over a communication step, and forces are means over it." }
                    li { "A call that fails returns fmi2Error, and the log says why." }
                }
                @for (causality, heading) in GROUPS {
                    (table(heading, scene.variables().iter().filter(|v| v.causality == causality).collect()))
                }
                h2 { "Licences" }
                p { "The binary holds third-party software, under " a href=(NOTICES_PATH) { "these notices" } "." }
            }
        }
    };
    page.into_string()
}

fn table(heading: &str, variables: Vec<&Variable>) -> Html {
    let settable = variables.iter().any(|variable| variable.start.is_some());
    html! {
        @if !variables.is_empty() {
            h2 { (heading) }
            table {
                tr { th { "Name" } th { "Unit" } @if settable { th { "Start" } th { "Range" } } th { "Meaning" } }
                @for variable in variables {
                    tr {
                        td { code { (variable.name) } }
                        td { (variable.unit) }
                        @if settable { td { (start_text(variable)) } td { (range_text(variable).unwrap_or_default()) } }
                        td { (variable.description) (tunable_text(variable)) }
                    }
                }
            }
        }
    }
}
