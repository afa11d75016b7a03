use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Knows `x`, which is 3, and `a[1,2].b`, which is 5.
struct TwoNames;

impl Names for TwoNames {
    fn sensor_names() -> impl Iterator<Item = &'static str> {
        std::iter::once("probe")
    }

    fn value(&self, name: &str) -> Result<Expression, String> {
        let index = ["x", "a[1,2].b"].iter().position(|&known| known == name).ok_or(format!("no {name}"))?;
        Ok(Expression::variable(index, Dependence::Inputs))
    }

    fn sensor(&mut self, _: &str, arguments: &[&str]) -> Result<Expression, String> {
        Ok(Expression::sensor(arguments.len()))
    }
}

fn value_of(text: &str) -> Result<f64, String> {
    let expression = Expression::parse(text, &mut TwoNames)?;
    Ok(expression.evaluate_with_sensors(&[3.0, 5.0], 0.0, |index| 100.0 * index as f64))
}

#[test]
fn expressions_follow_the_rules_of_arithmetic() {
    let cases = [
        ("1 + 2 * 3", 7.0),
        ("10 - 4 - 3", 3.0),
        ("24 / 4 / 2", 3.0),
        ("-x^2", -9.0),
        ("2^3^2", 512.0),
        ("2^-1 * 4", 2.0),
        (" +(1+x)*-2\n", -8.0),
        ("1e-3 * 2E+3-.5", 1.5),
        ("1 + 1 > x - 2", 1.0),
        ("x < 3", 0.0),
        ("max(a[1,2].b,x)", 5.0),
        ("min(x, 2) + abs(-1) + sqrt(16) + exp(0)", 8.0),
        ("sign(-x) + 10 * sign(0)", -1.0),
        ("sin(30 deg) + cos(60deg) + tan(45 deg) + atan2(0, 1 rad)", 2.0),
        ("sin(30°) + cos(60 °)", 1.0),
        ("clamp(x, 0, 1) + clamp(-x, -2, 0)", -1.0),
        ("if(x > 0, 1, 1 / 0) + if(0, 1, 20)", 21.0),
        ("ramp(1, 2, 4) + ramp(7, 2, 4) + ramp(x, 2, 4)", 1.0 + 5.0 / 32.0),
        ("ramp(2, 2, 0) + 10 * ramp(1, 2, 0)", 1.0),
        ("probe(rim, fork.x) / 2", 100.0),
    ];
    for (text, expected) in cases {
        assert!((value_of(text).unwrap() - expected).abs() < 1e-12, "{text}");
    }
}

#[test]
fn limits_hide_no_nan() {
    for text in ["min(0/0, 1)", "min(1, 0/0)", "max(0/0, 1)", "max(1, 0/0)", "clamp(0/0, 0, 1)"] {
        assert!(value_of(text).unwrap().is_nan(), "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    let cases = [
        (String::new(), "expected a number or a name at the end"),
        ("(1 + 2".into(), "closing bracket"),
        ("x x".into(), "expected an operator at \"x\""),
        ("0,5 * x".into(), "decimal point"),
        ("(x \u{2013} 1)".into(), "\"\u{2013} 1)\" begins with a typeset character"),
        ("1.2.3".into(), "\"1.2.3\" is not a finite number"),
        ("1e999".into(), "not a finite number"),
        ("5 kN".into(), "SI units"),
        ("sqr(2)".into(), "did you mean sqrt?"),
        ("min(1)".into(), "min takes 2 argument(s), not 1"),
        ("probe(1)".into(), "expected a name"),
        ("(".repeat(100_000), "nested more than 32 deep"),
        ("-".repeat(100_000), "nested more than 32 deep"),
        (format!("{}1{}", "if(1, 1, ".repeat(20), ")".repeat(20)), "nested more than 32 deep"),
        ("1+".repeat(100_000), "more than 1000 terms"),
    ];
    for (text, expected) in cases {
        let message = value_of(&text).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

/// A random formula in full brackets, and its value.
fn formula() -> impl Strategy<Value = (String, f64)> {
    let leaf = prop_oneof![
        (0.1..10.0).prop_map(|number: f64| (number.to_string(), number)),
        Just(("x".into(), 3.0))
    ];
    leaf.prop_recursive(6, 64, 2, |inner| {
        (inner.clone(), 0..4, inner).prop_map(|((left, a), operator, (right, b))| match operator {
            0 => (format!("({left} + {right})"), a + b),
            1 => (format!("({left} - {right})"), a - b),
            2 => (format!("({left} * -{right})"), a * -b),
            _ => (format!("max({left}, {right})"), a.max(b)),
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_compiled_formula_has_the_formulas_value((text, expected) in formula()) {
        prop_assert_eq!(value_of(&text), Ok(expected));
    }

    #[test]
    fn any_text_is_refused_or_means_the_same_in_brackets(text in r"(x|1|\.|e|é|min|probe|deg|[-+*/^<(),\[\] ]){0,8}") {
        if let Ok(value) = value_of(&text) {
            prop_assert_eq!(value_of(&format!("({text})")).map(f64::to_bits), Ok(value.to_bits()));
        }
    }
}
