//! Guesses a signature from a statement's examples, with its prose to tell a tree from an array.

use std::collections::HashSet;

use heck::ToLowerCamelCase;

use super::draft::Draft;
use super::example::Example;
use crate::problem::signature::outline::PLACEHOLDER;
use crate::problem::signature::{Answer, Class, Function, Interface, Param, Signature, Type};
use crate::problem::value::Value;
use crate::problem::value::notation::Item;
use crate::system::names::same_identifier;

/// The signatures that the examples may have, the likeliest first.
pub fn signatures(draft: &Draft) -> Vec<Signature> {
    let Some(statement) = draft.statements.iter().find(|statement| !statement.examples.is_empty()) else {
        return Vec::new();
    };
    let prose = &statement.prose;
    let samples: Vec<_> =
        statement.examples.iter().map(ExampleValues::new).filter(|sample| !sample.inputs.is_empty()).collect();
    let Some(first) = samples.first() else { return Vec::new() };
    let is_about = |interface: &Interface| {
        let params = interface.case_params();
        let is_named =
            |(param, item): (&Param, &Item)| item.name.as_ref().is_some_and(|name| same_identifier(name, &param.name));
        params.len() == first.inputs.len()
            && (prose.contains(interface.name())
                || (params.len() > 1 && params.iter().zip(&first.inputs).all(is_named)))
    };
    let mut found: Vec<_> = Interface::all().filter(is_about).map(Signature::Hidden).collect();
    if let Some(class) = class(&samples) {
        found.extend([with_declared_types(&class, prose), class].map(Signature::guess_class));
    }
    let name = draft.function.as_deref().filter(|name| is_identifier(name)).unwrap_or(PLACEHOLDER);
    found.push(function(name, &samples, &prose.to_lowercase()));
    found.retain(Signature::can_be_declared);
    found
}

/// The names that the examples give their arguments, if each has its own.
pub fn names(draft: &Draft) -> Option<Vec<String>> {
    let example = draft.statements.iter().find_map(|statement| statement.examples.first())?;
    distinct_names(&example.inputs())
}

struct ExampleValues<'a> {
    inputs: Vec<Item>,
    outputs: Vec<Value>,
    example: &'a Example,
}

impl ExampleValues<'_> {
    fn new(example: &Example) -> ExampleValues<'_> {
        let outputs = example.outputs().iter().map(|item| Value::from_json(&item.json)).collect();
        ExampleValues { inputs: example.inputs(), outputs, example }
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn distinct_names(items: &[Item]) -> Option<Vec<String>> {
    let names: Vec<_> =
        items.iter().map(|item| item.name.clone().filter(|name| is_identifier(name))).collect::<Option<_>>()?;
    let distinct: HashSet<_> = names.iter().collect();
    if distinct.len() == names.len() { Some(names) } else { None }
}

fn function(name: &str, samples: &[ExampleValues], prose: &str) -> Signature {
    let arity = samples[0].inputs.len();
    let alike = || samples.iter().filter(|sample| sample.inputs.len() == arity);
    let names = alike().find_map(|sample| distinct_names(&sample.inputs));
    let names = names.unwrap_or_else(|| (1..=arity).map(|number| format!("arg{number}")).collect());
    let param = |(at, name): (usize, &String)| {
        let value = |sample: &ExampleValues| {
            let named = sample.inputs.iter().find(|item| item.name.as_ref() == Some(name));
            Value::from_json(&named.unwrap_or(&sample.inputs[at]).json)
        };
        Param::new(name, as_nodes(type_of(&alike().map(value).collect::<Vec<_>>()), name, prose))
    };
    let params: Vec<_> = names.iter().enumerate().map(param).collect();
    let name = if name.contains('_') { name.to_lower_camel_case() } else { name.to_owned() };
    if samples.iter().any(|sample| sample.outputs.len() == 2) && params[0].ty.item().is_some() {
        return Signature::Function(Function { name, params, returns: Type::Integer }, Answer::Prefix(0));
    }
    let answers: Vec<_> = samples.iter().filter_map(|sample| sample.outputs.first().cloned()).collect();
    let is_bare_word = answers.is_empty() && samples.iter().any(|sample| sample.example.output.is_some());
    let returns = if is_bare_word { Type::String } else { result(type_of(&answers), &params, prose) };
    Signature::guess_function(Function { name, params, returns })
}

/// The narrowest type that holds all the values. An empty list says nothing, and is taken for integers.
fn type_of(values: &[Value]) -> Type {
    fn of(values: &[&Value], depth: usize) -> Type {
        let any = |test: fn(&Value) -> bool| values.iter().any(|value| test(value));
        let items: Vec<_> = values.iter().filter_map(|value| value.as_list()).flatten().collect();
        let is_letter = |value: &&Value| value.as_str().is_some_and(|text| text.chars().count() == 1);
        if depth > 6 {
            Type::NestedInteger
        } else if any(|value| value.as_list().is_some()) {
            match of(&items, depth + 1) {
                _ if any(|value| value.as_int().is_some()) => Type::NestedInteger,
                Type::Integer if items.contains(&&Value::Null) => Type::TreeNode,
                Type::NestedInteger => Type::NestedInteger.list(),
                item => item.array(),
            }
        } else if depth > 0 && values.len() > 3 && values.iter().all(is_letter) {
            Type::Character
        } else if any(|value| value.as_str().is_some()) {
            Type::String
        } else if any(|value| matches!(value, Value::Bool(_))) {
            Type::Boolean
        } else if any(|value| matches!(value, Value::Float(_))) {
            Type::Double
        } else if any(|value| value.as_int().is_some_and(|number| i32::try_from(number).is_err())) {
            Type::Long
        } else {
            Type::Integer
        }
    }
    of(&values.iter().collect::<Vec<_>>(), 0)
}

/// Lists and trees are written as arrays, so only their names and the prose tell.
fn as_nodes(ty: Type, name: &str, prose: &str) -> Type {
    let says = |words: &[&str]| words.iter().any(|word| prose.contains(word));
    let name = name.to_lowercase();
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_flat = ty == Type::Integer.array() || ty == Type::TreeNode;
    let is_nested = ty == Type::Integer.array().array() || ty == Type::TreeNode.array();
    let is_tree = name.ends_with("root") || (matches!(name, "p" | "q") && says(&["tree", "树"]));
    let is_linked = says(&["linked list", "linked-list", "链表"]);
    match name {
        "head" if is_nested && says(&["random"]) => Type::RandomNode,
        "adjlist" if is_nested && says(&["clone", "克隆"]) => Type::GraphNode,
        _ if is_flat && is_tree && says(&["n-ary", "n 叉", "n叉"]) => Type::NaryNode,
        _ if is_flat && is_tree && says(&["next pointer", "next 指针"]) => Type::NextNode,
        _ if is_flat && is_tree => Type::TreeNode,
        "head" | "l" | "list" if is_flat && (is_linked || name == "head") => Type::ListNode,
        "lists" if is_nested && is_linked => Type::ListNode.array(),
        "trees" if is_nested && says(&["root", "根"]) => Type::TreeNode.list(),
        _ => ty,
    }
}

fn result(ty: Type, params: &[Param], prose: &str) -> Type {
    let nodes = || params.iter().map(|param| param.ty.innermost());
    let own_kind = nodes().find(|ty| matches!(ty, Type::RandomNode | Type::GraphNode | Type::NextNode));
    let is_flat = ty == Type::Integer.array();
    let asks = |pattern: &regex_lite::Regex| pattern.is_match(prose);
    match own_kind {
        Some(kind) if ty.is_container() => kind.clone(),
        _ if is_flat
            && nodes().any(|ty| *ty == Type::ListNode)
            && !asks(pattern!(r"return an? (\w+ )?array|返回[^。]*数组")) =>
        {
            Type::ListNode
        }
        _ if is_flat
            && nodes().any(|ty| *ty == Type::TreeNode)
            && asks(pattern!(r"return (the|its) (new )?root|返回[^。]*根[节结]点")) =>
        {
            Type::TreeNode
        }
        _ => ty,
    }
}

/// The class of a design problem, whose examples are a list of calls and a list of their arguments.
fn class(samples: &[ExampleValues]) -> Option<Class> {
    /// A name, with the arguments and the result of each call of it.
    type MethodCalls = (String, Vec<Vec<Value>>, Vec<Value>);
    const MAX_METHODS: usize = 50;
    let mut seen: Vec<MethodCalls> = Vec::new();
    for sample in samples {
        let [calls, arguments] = &sample.inputs[..] else { return None };
        let calls = Value::from_json(&calls.json);
        let arguments = Value::from_json(&arguments.json);
        let results = sample.outputs.first().and_then(Value::as_list).unwrap_or(&[]);
        if results.first().is_some_and(|result| *result != Value::Null)
            || (results.is_empty() && !sample.outputs.is_empty())
        {
            return None;
        }
        for (index, (call, given)) in calls.as_list()?.iter().zip(arguments.as_list()?).enumerate() {
            if seen.len() >= MAX_METHODS {
                return None;
            }
            let name = call.as_str()?;
            let at = seen.iter().position(|(known, ..)| known == name).unwrap_or_else(|| {
                seen.push((name.to_owned(), Vec::new(), Vec::new()));
                seen.len() - 1
            });
            seen[at].1.push(given.as_list()?.iter().filter(|value| **value != Value::Null).cloned().collect());
            seen[at].2.extend(results.get(index).filter(|result| **result != Value::Null).cloned());
        }
    }
    let mut functions = seen.into_iter().map(|(name, calls, results)| {
        let column = |at: usize| calls.iter().filter_map(|given| given.get(at).cloned()).collect::<Vec<_>>();
        let params = (0..calls[0].len()).map(|at| Param::new(&format!("arg{}", at + 1), type_of(&column(at))));
        Function {
            name,
            params: params.collect(),
            returns: if results.is_empty() { Type::Void } else { type_of(&results) },
        }
    });
    let Function { name, params, .. } = functions.next()?;
    Some(Class { name, constructor: params, methods: functions.collect() })
}

/// A design statement declares its methods as Java does, those that no example calls included.
fn with_declared_types(class: &Class, prose: &str) -> Class {
    let mut class = class.clone();
    let declaration = pattern!(r"^(?:([A-Za-z][\w<>\[\]]*) +)?(\w+) ?\(([^()]*)\)");
    for found in prose.lines().filter_map(|line| declaration.captures(line)) {
        let param =
            |text: &str| text.trim().rsplit_once(' ').and_then(|(ty, name)| Some(Param::new(name, ty.parse().ok()?)));
        let params = found[3].split(',').filter(|text| !text.trim().is_empty()).map(param);
        let Some(params) = params.collect::<Option<Vec<_>>>() else { continue };
        let returns = found.get(1).and_then(|ty| ty.as_str().parse().ok());
        match (class.methods.iter_mut().find(|method| same_identifier(&method.name, &found[2])), returns) {
            (None, _) if found[2] == class.name => class.constructor = params,
            (Some(method), returns) if method.params.len() == params.len() => {
                method.params = params;
                method.returns = returns.unwrap_or(method.returns.clone());
            }
            (None, Some(returns)) => class.methods.push(Function { name: found[2].to_owned(), params, returns }),
            _ => {}
        }
    }
    class
}
