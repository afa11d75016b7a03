//! The operators and functions that expressions may use.

/// A function of a fixed number of arguments.
pub(super) type Function = fn(&[f64]) -> f64;

/// How tightly a leading sign binds: tighter than a product, and looser than a power.
pub(super) const SIGN_BINDING: u8 = 7;

/// Symbol, how tightly it binds to its left and to its right, and what it does.
pub(super) const OPERATORS: [(char, u8, u8, Function); 7] = [
    ('<', 1, 2, |x| f64::from(x[0] < x[1])),
    ('>', 1, 2, |x| f64::from(x[0] > x[1])),
    ('+', 3, 4, |x| x[0] + x[1]),
    ('-', 3, 4, |x| x[0] - x[1]),
    ('*', 5, 6, |x| x[0] * x[1]),
    ('/', 5, 6, |x| x[0] / x[1]),
    ('^', 8, 7, |x| x[0].powf(x[1])),
];

/// Name, number of arguments, and what it does.
pub(super) const FUNCTIONS: [(&str, usize, Function); 15] = [
    ("abs", 1, |x| x[0].abs()),
    ("sign", 1, |x| if x[0] == 0.0 { 0.0 } else { x[0].signum() }),
    ("floor", 1, |x| x[0].floor()),
    ("mod", 2, |x| x[0].rem_euclid(x[1])),
    ("sqrt", 1, |x| x[0].sqrt()),
    ("exp", 1, |x| x[0].exp()),
    ("sin", 1, |x| x[0].sin()),
    ("cos", 1, |x| x[0].cos()),
    ("tan", 1, |x| x[0].tan()),
    ("atan2", 2, |x| x[0].atan2(x[1])),
    ("min", 2, |x| min(x[0], x[1])),
    ("max", 2, |x| max(x[0], x[1])),
    ("clamp", 3, |x| min(max(x[0], x[1]), x[2])),
    ("if", 3, |x| if x[0] == 0.0 { x[2] } else { x[1] }),
    ("ramp", 3, |x| ramp(x[0], x[1], x[2])),
];

/// Unlike `f64::min`, this hides no NaN.
fn min(a: f64, b: f64) -> f64 {
    if a < b || a.is_nan() { a } else { b }
}

fn max(a: f64, b: f64) -> f64 {
    -min(-a, -b)
}

/// Rises from 0 at `start` to 1 at `start + length` as 3 s^2 - 2 s^3, which is level at both ends.
fn ramp(x: f64, start: f64, length: f64) -> f64 {
    if length <= 0.0 {
        return f64::from(x >= start);
    }
    let part = ((x - start) / length).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
