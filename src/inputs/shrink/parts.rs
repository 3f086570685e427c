//! Finds the parts of an input, with their types, and weighs it.

use crate::problem::constraints::layout::items;
use crate::problem::signature::{Signature, Type};
use crate::problem::value::Value;

/// A simpler input weighs less.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Weight {
    /// Of its values and characters.
    pub count: usize,
    /// How far they are from the plainest.
    distance: u128,
}

/// The positions that lead from an input to one value in it.
pub type Path = Vec<usize>;

pub fn weight(values: &[Value]) -> Weight {
    let mut total = Weight::default();
    for value in values {
        let (count, distance) = match value {
            Value::Null => (0, 0),
            Value::Bool(truth) => (0, u128::from(*truth)),
            Value::Int(number) => (0, 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0)),
            Value::Float(number) => (0, ((number.to_string().len() as u128) << 64) + u128::from(number.abs() as u64)),
            Value::Str(text) => (text.chars().count(), text.chars().map(|c| u128::from(c as u32 ^ 0x60)).sum()),
            Value::List(items) => {
                let inner = weight(items);
                (inner.count, inner.distance)
            }
        };
        total.count += 1 + count;
        total.distance += distance;
    }
    total
}

/// Every argument: of the function, or of each call of a design case.
pub fn arguments(input: &[Value], signature: &Signature) -> Vec<(Path, Type)> {
    let Signature::Design(class) = signature else {
        return signature.case_params().into_iter().enumerate().map(|(at, param)| (vec![at], param.ty)).collect();
    };
    let mut found = Vec::new();
    for (call, name) in input.first().map_or(&[][..], items).iter().enumerate() {
        let method = if call == 0 { None } else { name.as_str().and_then(|name| class.method(name)) };
        let params = method.map_or(&class.constructor, |method| &method.params);
        found.extend(params.iter().enumerate().map(|(at, param)| (vec![1, call, at], param.ty.clone())));
    }
    found
}

/// Every value of a type that is `wanted`, outer ones first. The parts of a node count as integers.
pub fn find(input: &[Value], signature: &Signature, wanted: fn(&Type, &Value) -> bool) -> Vec<Path> {
    let mut found = Vec::new();
    let mut level = arguments(input, signature);
    while !level.is_empty() {
        let mut next = Vec::new();
        for (path, ty) in level {
            let Some(value) = get(input, &path) else { continue };
            let inner = ty.item().unwrap_or(if ty == Type::NestedInteger { &ty } else { &Type::Integer });
            next.extend((0..items(value).len()).map(|at| ([&path[..], &[at]].concat(), inner.clone())));
            if wanted(&ty, value) {
                found.push(path);
            }
        }
        level = next;
    }
    found
}

pub fn get<'v>(input: &'v [Value], path: &[usize]) -> Option<&'v Value> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(input.get(*first)?, |value, &at| items(value).get(at))
}

/// Changes the value at `path`, if there is one.
pub fn edit(input: &mut [Value], path: &[usize], change: impl FnOnce(&mut Value)) {
    match (path.first().and_then(|&at| input.get_mut(at)), path) {
        (Some(value), [_]) => change(value),
        (Some(Value::List(items)), [_, rest @ ..]) => edit(items, rest, change),
        _ => {}
    }
}

/// Calls `change` on every value inside `value` that is not a list.
pub fn each_leaf(value: &mut Value, change: &mut dyn FnMut(&mut Value)) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|item| each_leaf(item, change)),
        _ => change(value),
    }
}

/// Of a list or a string.
pub fn length(value: &Value) -> usize {
    value.as_str().map_or(items(value).len(), |text| text.chars().count())
}
