//! The lengths and numbers of an input, by name, to tell the reader what a size stands for.

use crate::problem::signature::{Input, Signature, Type};
use crate::problem::value::json;

#[derive(Clone, Debug, PartialEq)]
pub struct Extent {
    /// As constraints write it: `k`, `nums.length`, `grid[i].length`.
    pub name: String,
    pub value: usize,
    pub is_length: bool,
}

pub fn of(signature: &Signature, input: &Input) -> Vec<Extent> {
    let mut extents = Vec::new();
    let is_design = matches!(signature, Signature::Design(_));
    // A design case's size is the number of its calls, which come first.
    let params = if is_design { 1 } else { usize::MAX };
    for (param, argument) in signature.case_params().iter().zip(input.arguments()).take(params) {
        let mut add = |suffix: &str, value: Option<usize>| {
            let name = format!("{}{suffix}", param.name);
            let is_length = !suffix.is_empty();
            extents.extend(value.map(|value| Extent { name, value, is_length }));
        };
        match param.ty {
            Type::Integer | Type::Long => add("", argument.parse().ok()),
            Type::TreeNode | Type::ListNode => {
                add("'s nodes", Some(json::items(argument).filter(|&node| node != "null").count()))
            }
            _ => add(".length", length(argument)),
        }
        if !is_design && param.ty.item().is_some_and(|item| *item != Type::Character) {
            add("[i].length", json::items(argument).filter_map(length).max());
        }
    }
    extents
}

fn length(value: &str) -> Option<usize> {
    if json::is_list(value) {
        Some(json::items(value).count())
    } else if json::is_string(value) {
        Some(json::unquote(value).chars().count())
    } else {
        None
    }
}
