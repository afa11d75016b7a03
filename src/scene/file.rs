//! A TOML file whose every field knows its path and its line, so that errors can name them.

use toml_edit::{Document, Item, TableLike};

use super::error::{Place, SceneError, quoted, readable, unknown};
use super::wheels;

/// The version of the scene and soil formats.
const VERSION: i64 = 1;

/// The largest scene or soil file, in bytes.
pub const LARGEST_FILE: usize = 1 << 20;

pub(super) struct File<'a> {
    name: &'a str,
    document: Document<&'a str>,
    line_ends: Vec<usize>,
}

impl<'a> File<'a> {
    pub fn parse(text: &'a str, name: &'a str) -> Result<Self, SceneError> {
        if text.len() > LARGEST_FILE {
            let size = text.len();
            return Err(SceneError::Value(format!("{name} has {size} bytes; the limit is {LARGEST_FILE}")));
        }
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        match Document::parse(text) {
            Ok(document) => Ok(Self { name, document, line_ends }),
            Err(error) => {
                let place = place_of(name, &line_ends, error.span().map_or(0, |span| span.start));
                let line = text.lines().nth(place.line - 1).unwrap_or_default().trim();
                let message =
                    format!("{} is not TOML: {}{}", quoted(line), error.message(), syntax_hint(line));
                Err(SceneError::File(place, message))
            }
        }
    }

    /// The top level, which must give the version and may hold only `keys` beside it.
    pub fn root(&self, keys: &[&str]) -> Result<Field<'_>, SceneError> {
        let node = Node::Table(self.document.as_table());
        let root =
            Field { file: self, key: String::new(), path: String::new(), offset: 0, node, wheel: None };
        let Some(version) = root.get("version") else {
            return Err(
                root.refuse(format!("the version is missing; begin the file with: version = {VERSION}"))
            );
        };
        if version.value().and_then(toml_edit::Value::as_integer) != Some(VERSION) {
            return Err(
                version.expected(&format!("the number {VERSION}, the only version that this release reads"))
            );
        }
        root.allow(&[&["version"], keys].concat())?;
        Ok(root)
    }

    /// The document, to be edited.
    pub fn into_document(self) -> toml_edit::DocumentMut {
        self.document.into_mut()
    }
}

fn place_of(file: &str, line_ends: &[usize], offset: usize) -> Place {
    Place { file: file.to_owned(), line: 1 + line_ends.partition_point(|&end| end < offset) }
}

/// Names the usual causes of a line that is not TOML.
fn syntax_hint(line: &str) -> &'static str {
    let is_decimal_comma = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    match line.split_once('=') {
        _ if line.contains('\r') => "; save the file with LF or CRLF line endings",
        _ if line.contains('\u{a0}') => "; type a plain space in place of each no-break space",
        None if !line.is_empty() && !line.starts_with('[') => {
            "; write key = value, or begin a comment with #"
        }
        Some((_, value)) if value.as_bytes().windows(3).any(is_decimal_comma) => {
            "; write numbers with a decimal point and no thousands separator"
        }
        Some((_, value)) if !value.contains('"') && value.contains(char::is_alphabetic) => {
            "; text, expressions and angles such as \"30 deg\" go in straight quotes"
        }
        _ => "",
    }
}

#[derive(Clone, Copy)]
enum Node<'a> {
    Table(&'a dyn TableLike),
    Value(&'a toml_edit::Value),
    TableList,
}

/// A table or a value in a file.
#[derive(Clone)]
pub(super) struct Field<'a> {
    file: &'a File<'a>,
    /// Its name within its table.
    pub key: String,
    /// Its name from the top of the file.
    pub path: String,
    offset: usize,
    node: Node<'a>,
    /// The wheel for which it was repeated.
    pub wheel: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn place(&self) -> Place {
        place_of(self.file.name, &self.file.line_ends, self.offset)
    }

    /// An error about this field.
    pub fn refuse(&self, message: impl std::fmt::Display) -> SceneError {
        let separator = if self.path.is_empty() { "" } else { ": " };
        SceneError::File(self.place(), format!("{}{separator}{message}", self.path))
    }

    /// An error for a field that holds the wrong sort of thing.
    pub fn expected(&self, wanted: &str) -> SceneError {
        let found = match self.node {
            Node::Table(_) => "a table".to_owned(),
            Node::TableList => "a list of tables in [[double brackets]]".to_owned(),
            Node::Value(toml_edit::Value::String(text)) => quoted(text.value()),
            Node::Value(toml_edit::Value::Array(list)) => format!("a list of {}", list.len()),
            Node::Value(value) => value.clone().decorated("", "").to_string(),
        };
        self.refuse(format!("expected {wanted}, but found {found}"))
    }

    /// The field of this table that has `key`.
    pub fn get(&self, key: &str) -> Option<Self> {
        let Node::Table(table) = self.node else { return None };
        let (written_key, item) = table.get_key_value(key)?;
        let node = match (item.as_table_like(), item) {
            (Some(table), _) => Node::Table(table),
            (None, Item::Value(value)) => Node::Value(value),
            (None, _) => Node::TableList,
        };
        let separator = if self.path.is_empty() { "" } else { "." };
        Some(Self {
            file: self.file,
            key: key.to_owned(),
            path: format!("{}{separator}{}", self.path, quoted(key).trim_matches('"')),
            offset: written_key.span().map_or(self.offset, |span| span.start),
            node,
            wheel: self.wheel,
        })
    }

    /// This field as it is repeated for one wheel.
    pub fn for_wheel(&self, wheel: usize) -> Self {
        let [key, path] = [&self.key, &self.path].map(|text| wheels::for_wheel(text, wheel));
        Self { key, path, wheel: Some(wheel), ..self.clone() }
    }

    /// This field under another key, for a name that it declares.
    pub fn named(&self, key: &str) -> Self {
        Self { key: key.to_owned(), ..self.clone() }
    }

    pub fn require(&self, key: &str) -> Result<Self, SceneError> {
        self.get(key).ok_or_else(|| self.refuse(format!("{key} is missing")))
    }

    /// The fields of this table, in the file's order.
    pub fn entries(&self) -> Result<Vec<Self>, SceneError> {
        let Node::Table(table) = self.node else { return Err(self.expected("a table")) };
        Ok(table.iter().filter_map(|(key, _)| self.get(key)).collect())
    }

    /// Requires a table with no keys but these.
    pub fn allow(&self, keys: &[&str]) -> Result<(), SceneError> {
        match self.entries()?.into_iter().find(|entry| !keys.contains(&entry.key.as_str())) {
            Some(entry) => {
                let table = Self { offset: entry.offset, ..self.clone() };
                Err(table.refuse(unknown("key", &entry.key, keys.iter().copied())))
            }
            None => Ok(()),
        }
    }

    /// Up to `limit` named things from the table `key`, which may be absent. `self` is the top level.
    ///
    /// TOML reads `wheel.radius` as nested tables and `"wheel.radius"` as one key. Both give the same
    /// name here: a table is a prefix of the names inside it unless `is_thing` says otherwise.
    pub fn section(
        &self,
        key: &str,
        limit: usize,
        is_thing: fn(&Self) -> bool,
    ) -> Result<Vec<Self>, SceneError> {
        let Some(section) = self.get(key) else { return Ok(Vec::new()) };
        let mut things = Vec::new();
        let mut pending: Vec<_> = section.entries()?.into_iter().rev().collect();
        while let Some(field) = pending.pop() {
            if field.is_table() && !is_thing(&field) {
                let inside = field.entries()?.into_iter().rev();
                pending.extend(
                    inside.map(|inner| Self { key: format!("{}.{}", field.key, inner.key), ..inner }),
                );
            } else if things.len() > limit {
                break;
            } else {
                things.push(field);
            }
        }
        things.sort_by_key(|thing| thing.offset);
        let things = wheels::repeat(&things, wheels::count(self)?)?;
        match things.get(limit) {
            Some(extra) => Err(extra.refuse(format!("[{key}] may hold at most {limit} entries"))),
            None => Ok(things),
        }
    }

    /// Whether this is a table of properties, and not one of further tables.
    pub fn has_properties(&self) -> bool {
        matches!(self.node, Node::Table(table) if table.is_empty() || table.iter().any(|(_, item)| !item.is_table_like()))
    }

    fn is_table(&self) -> bool {
        matches!(self.node, Node::Table(_))
    }

    /// The value, unless this is a table.
    pub fn value(&self) -> Option<&'a toml_edit::Value> {
        if let Node::Value(value) = self.node { Some(value) } else { None }
    }

    /// The number, if that is what this holds.
    pub fn as_number(&self) -> Option<f64> {
        let value = self.value()?;
        value.as_float().or(value.as_integer().map(|integer| integer as f64))
    }

    pub fn text(&self) -> Result<&'a str, SceneError> {
        match self.value().and_then(toml_edit::Value::as_str) {
            None => Err(self.expected("text in quotes")),
            Some(text) if text.contains(|c: char| c.is_control() && !"\t\r\n".contains(c)) => {
                Err(self.expected("text without control characters"))
            }
            Some(text) => Ok(text),
        }
    }

    /// Text that may hold names, with the wheel's number in place of `[i]`.
    pub fn text_with_names(&self) -> Result<String, SceneError> {
        let text = self.text()?;
        Ok(self.wheel.map_or_else(|| text.to_owned(), |wheel| wheels::for_wheel(text, wheel)))
    }

    /// The text under `key`, or none.
    pub fn optional_text(&self, key: &str) -> Result<Option<&'a str>, SceneError> {
        self.get(key).map(|field| field.text()).transpose()
    }

    /// The option that this text names, in any letter case.
    pub fn choice<T: Copy>(&self, options: &[(&str, T)]) -> Result<T, SceneError> {
        let text = self.text()?.trim();
        let chosen = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        chosen
            .map(|option| option.1)
            .ok_or_else(|| self.refuse(unknown("kind", text, options.iter().map(|o| o.0))))
    }

    /// The items of a list that has one for each of `meanings`.
    pub fn list<const N: usize>(&self, meanings: [&str; N]) -> Result<[Self; N], SceneError> {
        let list =
            self.value().and_then(toml_edit::Value::as_array).map(|list| list.iter().collect::<Vec<_>>());
        let Some(items) = list.filter(|items| items.len() == N) else {
            return Err(self.expected(&format!("a list of {N}: [{}]", meanings.join(", "))));
        };
        Ok(std::array::from_fn(|index| self.item(index, items[index])))
    }

    /// The items of a list of 1 to `most` things.
    pub fn items(&self, things: &str, most: usize) -> Result<Vec<Self>, SceneError> {
        let list = self.value().and_then(toml_edit::Value::as_array);
        let Some(list) = list.filter(|list| (1..=most).contains(&list.len())) else {
            return Err(self.expected(&format!("a list of 1 to {most} {things}")));
        };
        Ok(list.iter().enumerate().map(|(index, value)| self.item(index, value)).collect())
    }

    fn item(&self, index: usize, value: &'a toml_edit::Value) -> Self {
        Self {
            path: format!("{}[{}]", self.path, index + 1),
            offset: value.span().map_or(self.offset, |span| span.start),
            node: Node::Value(value),
            ..self.clone()
        }
    }

    /// Refuses an angle that is a bare number other than 0, since degrees would pass for radians.
    pub fn require_angle_unit(&self) -> Result<(), SceneError> {
        let in_quotes = || self.value()?.as_str()?.trim().parse::<f64>().ok();
        match self.as_number().or_else(in_quotes) {
            Some(bare) if bare != 0.0 && bare.is_finite() => {
                let bare = readable(bare);
                Err(self.refuse(format!("an angle needs its unit; write \"{bare} deg\" or \"{bare} rad\"")))
            }
            _ => Ok(()),
        }
    }
}
