//! The arguments of one case.

use std::sync::Arc;

use crate::problem::value::{Value, json};

/// The arguments of a case as one JSON list, in the signature's order. Equal inputs are equal text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input(Arc<String>);

impl Input {
    /// Takes a JSON list of arguments that are known to fit.
    pub fn from_json(list: String) -> Input {
        Input(Arc::new(list))
    }

    /// Takes arguments that are known to fit.
    pub fn from_values(arguments: &[Value]) -> Input {
        let mut list = String::new();
        Value::write_list(arguments, &mut list);
        Input::from_json(list)
    }

    pub fn json(&self) -> &str {
        &self.0
    }

    /// [`Self::json`], to keep without copying it.
    pub fn shared_json(&self) -> Arc<String> {
        self.0.clone()
    }

    pub fn arguments(&self) -> impl Iterator<Item = &str> + Clone {
        json::items(&self.0)
    }

    pub fn values(&self) -> Vec<Value> {
        self.arguments().map(Value::from_json).collect()
    }

    /// The input as ojay writes a `.in` file: one value a line.
    pub fn file_text(&self) -> String {
        self.arguments().flat_map(|argument| [argument, "\n"]).collect()
    }
}
