//! Values, and the notation that people write them in.
//!
//! Cases and answers travel as compact JSON text ([`json`]), which costs no more memory than the
//! file. [`Value`] is the same data as a tree, for code that builds or changes values.

mod error;
pub(crate) mod json;
mod lexer;
pub mod notation;

use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// A string, or a character.
    Str(String),
    /// An array, or a linked list or a tree in the site's flat form.
    List(Vec<Value>),
}

impl Value {
    /// Reads compact JSON, as [`notation`] and `signature` produce it.
    pub fn from_json(text: &str) -> Value {
        // The items of all open lists, and where each list's start. A list is then allocated once, at its size.
        let mut items = Vec::new();
        let mut starts = Vec::new();
        for token in json::tokens(text) {
            let value = match token.as_bytes()[0] {
                b'[' => {
                    starts.push(items.len());
                    continue;
                }
                b']' => match starts.pop() {
                    Some(start) if !starts.is_empty() => Value::List(items.drain(start..).collect()),
                    _ => return Value::List(items),
                },
                b'"' => Value::Str(json::unquote(token).into_owned()),
                b'n' => Value::Null,
                b't' => Value::Bool(true),
                b'f' => Value::Bool(false),
                _ => token.parse().map_or_else(|_| Value::Float(token.parse().unwrap_or(f64::NAN)), Value::Int),
            };
            if starts.is_empty() {
                return value;
            }
            items.push(value);
        }
        Value::Null
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// Appends the value as compact JSON.
    pub fn write_json(&self, out: &mut String) {
        match self {
            Value::Null => out.push_str("null"),
            Value::Bool(truth) => out.push_str(if *truth { "true" } else { "false" }),
            Value::Int(number) => _ = write!(out, "{number}"),
            Value::Float(number) => json::push_float(out, *number),
            Value::Str(text) => json::push_string(out, text),
            Value::List(items) => Value::write_list(items, out),
        }
    }

    /// Appends `items` as one JSON list.
    pub fn write_list(items: &[Value], out: &mut String) {
        out.push('[');
        for item in items {
            item.write_json(out);
            out.push(',');
        }
        json::close_list(out);
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_json(&mut text);
        f.write_str(&text)
    }
}
