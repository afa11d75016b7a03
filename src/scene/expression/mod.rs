//! Arithmetic on a scene's variables.
//!
//! An expression is compiled once, to postfix operations whose names are already indices.
//! Evaluating it uses a stack of fixed size and allocates nothing.

mod functions;
mod parser;
#[cfg(test)]
mod tests;

pub(super) use parser::Names;

/// The most operations in one expression, with the definitions that it uses written out.
const MOST_OPERATIONS: usize = 1000;
/// The most values that may wait on the stack, which is also the deepest nesting.
const DEEPEST: usize = 32;

/// The most changeable thing that an expression reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependence {
    /// Nothing but fixed parameters, so it keeps its value for a run.
    #[default]
    Parameters,
    /// Inputs, tunable parameters or time.
    Inputs,
    /// Sensors.
    Sensors,
}

#[derive(Clone, Copy, Debug)]
enum Operation {
    Number(f64),
    Variable(usize),
    Sensor(usize),
    Time,
    /// Replaces the top `arguments` values with a function of them.
    Call {
        arguments: usize,
        function: fn(&[f64]) -> f64,
    },
}

/// A compiled expression.
#[derive(Clone, Debug)]
pub(super) struct Expression {
    operations: Vec<Operation>,
    dependence: Dependence,
}

impl Expression {
    /// Compiles `text`. The error says what is wrong with it.
    pub fn parse(text: &str, names: &mut impl Names) -> Result<Self, String> {
        parser::parse(text, names)
    }

    pub fn number(number: f64) -> Self {
        Self { operations: vec![Operation::Number(number)], dependence: Dependence::Parameters }
    }

    pub fn variable(index: usize, dependence: Dependence) -> Self {
        Self { operations: vec![Operation::Variable(index)], dependence }
    }

    pub fn sensor(index: usize) -> Self {
        Self { operations: vec![Operation::Sensor(index)], dependence: Dependence::Sensors }
    }

    pub fn time() -> Self {
        Self { operations: vec![Operation::Time], dependence: Dependence::Inputs }
    }

    pub fn dependence(&self) -> Dependence {
        self.dependence
    }

    /// The variable that this is, if it is nothing more.
    pub fn as_variable(&self) -> Option<usize> {
        if let [Operation::Variable(index)] = self.operations[..] { Some(index) } else { None }
    }

    /// The value of an expression that reads no sensors.
    pub fn evaluate(&self, variables: &[f64], time: f64) -> f64 {
        self.evaluate_with_sensors(variables, time, |_| f64::NAN)
    }

    pub fn evaluate_with_sensors(&self, variables: &[f64], time: f64, sensor: impl Fn(usize) -> f64) -> f64 {
        let mut stack = [0.0; DEEPEST];
        let mut height = 0;
        for operation in &self.operations {
            let value = match *operation {
                Operation::Number(number) => number,
                Operation::Variable(index) => variables[index],
                Operation::Sensor(index) => sensor(index),
                Operation::Time => time,
                Operation::Call { arguments, function } => {
                    height -= arguments;
                    function(&stack[height..height + arguments])
                }
            };
            stack[height] = value;
            height += 1;
        }
        stack[0]
    }
}
