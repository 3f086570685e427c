//! Takes one node out of a graph, or one number out of a permutation, and renumbers the rest.

use super::parts::{self, length};
use super::shrinker::{Shrinker, Step};
use crate::problem::constraints::layout::items;
use crate::problem::signature::{Signature, Type};
use crate::problem::value::Value;

/// What a list of numbers is taken for.
#[derive(Clone, Copy, PartialEq)]
enum ListRole {
    /// Its items name nodes.
    Names,
    /// It has an item for each node.
    Weights,
    /// Both: it gives each node's parent.
    Parents,
    /// Its items are values, which need no renumbering.
    Values,
}

impl Shrinker<'_> {
    pub fn drop_labels(&mut self) -> Step {
        let signature = &self.constraints.layout.signature;
        if matches!(signature, Signature::Design(_)) {
            return Ok(());
        }
        let types: Vec<_> = signature.case_params().into_iter().map(|param| param.ty).collect();
        if !types.iter().any(has_labels) {
            return Ok(());
        }
        let mut labels = Vec::new();
        for (value, _) in self.best.iter().zip(&types).filter(|(_, ty)| has_labels(ty)) {
            labels.extend(items(value).iter().flat_map(names).filter_map(Value::as_int));
        }
        labels.extend(0..self.best.iter().map(length).max().unwrap_or(0) as i64);
        labels.sort_unstable();
        labels.dedup();
        // Cuts alone deal with a long input much faster, where they can.
        for &label in labels.iter().rev().take(2000) {
            let mut tried = Vec::new();
            for role in [ListRole::Names, ListRole::Weights, ListRole::Parents, ListRole::Values] {
                let candidate: Vec<_> =
                    self.best.iter().zip(&types).map(|(value, ty)| without(value, ty, label, role)).collect();
                if !tried.contains(&candidate) && self.offer(candidate.clone())? {
                    break;
                }
                tried.push(candidate);
            }
        }
        Ok(())
    }
}

fn has_labels(ty: &Type) -> bool {
    matches!(ty, Type::GraphNode | Type::RandomNode) || (ty.item().is_some() && *ty.innermost() == Type::Integer)
}

/// The numbers in an item that name nodes: itself, or an edge's ends.
fn names(item: &Value) -> &[Value] {
    match item {
        Value::List(row) => &row[..row.len().min(2)],
        _ => std::slice::from_ref(item),
    }
}

fn without(value: &Value, ty: &Type, label: i64, role: ListRole) -> Value {
    let gone = Value::Int(label);
    let mut value = value.clone();
    let mut renumber = |leaf: &mut Value| match leaf {
        Value::Int(number) if *number > label && role != ListRole::Values => *number -= 1,
        _ => {}
    };
    let Value::List(list) = &mut value else {
        if *ty == Type::Integer {
            renumber(&mut value);
        }
        return value;
    };
    let is_table = list.first().is_some_and(|item| item.as_list().is_some());
    let is_by_node = matches!(ty, Type::GraphNode | Type::RandomNode)
        || role == ListRole::Parents
        || (role == ListRole::Weights && !is_table);
    let position = usize::try_from(label - i64::from(*ty == Type::GraphNode)).ok();
    if is_by_node
        && (ty.item().is_some() || has_labels(ty))
        && let Some(at) = position
        && at < list.len()
    {
        list.remove(at);
    }
    if !has_labels(ty) || (role == ListRole::Weights && !is_table) {
        return value;
    }
    list.retain(|item| is_by_node || !names(item).contains(&gone));
    for item in list {
        match item {
            Value::List(pair) if *ty == Type::RandomNode => match &mut pair[..] {
                [_, target] if *target == gone => *target = Value::Null,
                [_, target] => renumber(target),
                _ => {}
            },
            Value::List(neighbours) if is_by_node => {
                neighbours.retain(|neighbour| *neighbour != gone);
                neighbours.iter_mut().for_each(&mut renumber);
            }
            Value::List(edge) => edge.iter_mut().take(2).for_each(&mut renumber),
            _ => parts::each_leaf(item, &mut renumber),
        }
    }
    value
}
