//! Text to postfix operations, by precedence climbing.

use super::functions::{FUNCTIONS, Function, OPERATORS, SIGN_BINDING};
use super::{DEEPEST, Dependence, Expression, MOST_OPERATIONS, Operation};
use crate::scene::error::{quoted, unknown};
use crate::scene::variable::radians_per;

/// What the names in an expression mean. Errors are messages for the user.
pub(in crate::scene) trait Names {
    /// The names of the sensors, which look like functions but take names for arguments.
    fn sensor_names() -> impl Iterator<Item = &'static str>;

    /// What a plain name stands for.
    fn value(&self, name: &str) -> Result<Expression, String>;

    /// What a sensor reads.
    fn sensor(&mut self, name: &str, arguments: &[&str]) -> Result<Expression, String>;
}

pub(super) fn parse(text: &str, names: &mut impl Names) -> Result<Expression, String> {
    let output = Expression { operations: Vec::new(), dependence: Dependence::Parameters };
    let mut parser = Parser { rest: text.trim_start(), names, output, height: 0, nesting: 0 };
    parser.expression(0)?;
    if parser.rest.is_empty() { Ok(parser.output) } else { Err(parser.expected("an operator")) }
}

struct Parser<'a, N> {
    /// The text still to be read. It never begins with a space.
    rest: &'a str,
    names: &'a mut N,
    output: Expression,
    /// How many values the operations so far leave on the stack.
    height: usize,
    nesting: usize,
}

impl<'a, N: Names> Parser<'a, N> {
    /// Operands, joined by the operators that bind at least as tightly as `binding`.
    fn expression(&mut self, binding: u8) -> Result<(), String> {
        self.nesting += 1;
        if self.nesting > DEEPEST {
            return Err(too_deep());
        }
        self.operand()?;
        while let Some(&(_, _, right, function)) =
            OPERATORS.iter().find(|&&(symbol, left, ..)| left >= binding && self.rest.starts_with(symbol))
        {
            self.take(1);
            self.expression(right)?;
            self.call(2, function)?;
        }
        self.nesting -= 1;
        Ok(())
    }

    fn operand(&mut self) -> Result<(), String> {
        if self.skip('-') {
            self.expression(SIGN_BINDING)?;
            self.call(1, |x| -x[0])
        } else if self.skip('+') {
            self.expression(SIGN_BINDING)
        } else if self.skip('(') {
            self.expression(0)?;
            self.close()
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            self.number()
        } else {
            let name = self.name().ok_or_else(|| self.expected("a number or a name"))?;
            let value = match self.skip('(') {
                true if N::sensor_names().any(|sensor| sensor == name) => self.sensor(name)?,
                true => return self.function(name),
                false => self.names.value(name)?,
            };
            self.append(&value)
        }
    }

    /// A literal, which `deg` or `rad` may follow.
    fn number(&mut self) -> Result<(), String> {
        let bytes = self.rest.as_bytes();
        let is_numeric = |at: usize| match bytes[at] {
            b'0'..=b'9' | b'.' | b'e' | b'E' => true,
            b'+' | b'-' => bytes[at - 1].eq_ignore_ascii_case(&b'e'),
            _ => false,
        };
        let literal = self.take((0..bytes.len()).take_while(|&at| is_numeric(at)).count());
        let number = literal.parse::<f64>().ok().filter(|number| number.is_finite());
        let mut number = number.ok_or_else(|| format!("{} is not a finite number", quoted(literal)))?;
        if let Some(unit) = self.name().or_else(|| self.skip('°').then_some("°")) {
            number *= radians_per(unit).ok_or_else(|| {
                format!(
                    "{} follows a number, where only deg or rad may; other numbers are in SI units",
                    quoted(unit)
                )
            })?;
        }
        self.push(Operation::Number(number))
    }

    /// The arguments of a function, after its opening bracket.
    fn function(&mut self, name: &str) -> Result<(), String> {
        let Some(&(_, wanted, function)) = FUNCTIONS.iter().find(|function| function.0 == name) else {
            let known = FUNCTIONS.iter().map(|function| function.0).chain(N::sensor_names());
            return Err(unknown("function", name, known));
        };
        let height_before = self.height;
        self.expression(0)?;
        while self.skip(',') {
            self.expression(0)?;
        }
        self.close()?;
        match self.height - height_before {
            given if given == wanted => self.call(wanted, function),
            given => Err(format!("{name} takes {wanted} argument(s), not {given}")),
        }
    }

    /// The arguments of a sensor, after its opening bracket.
    fn sensor(&mut self, name: &str) -> Result<Expression, String> {
        let mut arguments = Vec::new();
        while arguments.is_empty() || self.skip(',') {
            arguments.push(self.name().ok_or_else(|| self.expected("a name"))?);
        }
        self.close()?;
        self.names.sensor(name, &arguments)
    }

    /// A name such as `wheel[1].radius`, if one comes next.
    fn name(&mut self) -> Option<&'a str> {
        if !self.rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return None;
        }
        let mut in_brackets = false;
        let end = self.rest.find(|c: char| {
            in_brackets = c == '[' || (in_brackets && c != ']');
            !(c.is_ascii_alphanumeric() || "_.[]".contains(c) || (in_brackets && c == ','))
        });
        Some(self.take(end.unwrap_or(self.rest.len())))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn skip(&mut self, symbol: char) -> bool {
        let is_next = self.rest.starts_with(symbol);
        if is_next {
            self.take(symbol.len_utf8());
        }
        is_next
    }

    fn close(&mut self) -> Result<(), String> {
        if self.skip(')') { Ok(()) } else { Err(self.expected("a closing bracket")) }
    }

    fn expected(&self, wanted: &str) -> String {
        match self.rest.as_bytes() {
            [] => format!("expected {wanted} at the end"),
            [b',', b'0'..=b'9', ..] => {
                format!("expected {wanted} at {}; use a decimal point", quoted(self.rest))
            }
            [first, ..] if !first.is_ascii() => {
                format!(
                    "{} begins with a typeset character; type plain ASCII, such as - and *",
                    quoted(self.rest)
                )
            }
            _ => format!("expected {wanted} at {}", quoted(self.rest)),
        }
    }

    fn append(&mut self, value: &Expression) -> Result<(), String> {
        self.output.dependence = self.output.dependence.max(value.dependence);
        value.operations.iter().try_for_each(|&operation| self.push(operation))
    }

    fn call(&mut self, arguments: usize, function: Function) -> Result<(), String> {
        self.push(Operation::Call { arguments, function })
    }

    fn push(&mut self, operation: Operation) -> Result<(), String> {
        if let Operation::Call { arguments, .. } = operation {
            self.height -= arguments;
        }
        self.height += 1;
        if self.height > DEEPEST {
            return Err(too_deep());
        }
        if self.output.operations.len() == MOST_OPERATIONS {
            return Err(format!(
                "the expression has more than {MOST_OPERATIONS} terms and operators, counting its definitions"
            ));
        }
        self.output.operations.push(operation);
        Ok(())
    }
}

fn too_deep() -> String {
    format!("the expression is nested more than {DEEPEST} deep")
}
