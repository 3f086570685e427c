//! Readers and printers for the generated mains. None is generic, so a main compiles none of them again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::{Value, from_value};

use crate::{TreeNode, tree_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

/// Those of a function, or of one call in a design case.
pub struct Arguments(std::vec::IntoIter<Value>);

/// A design case.
pub struct Calls {
    names: std::vec::IntoIter<String>,
    arguments: std::vec::IntoIter<Vec<Value>>,
    results: Vec<String>,
}

pub trait Json {
    fn json(self) -> String;
}

impl Arguments {
    pub fn read() -> Arguments {
        let lines = std::io::stdin().lines();
        let values: Vec<Value> = lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
        Arguments(values.into_iter())
    }

    pub fn read_integer(&mut self) -> i32 {
        self.take()
    }

    pub fn read_integer_array(&mut self) -> Vec<i32> {
        self.take()
    }

    pub fn read_integer_array_array(&mut self) -> Vec<Vec<i32>> {
        self.take()
    }

    pub fn read_string(&mut self) -> String {
        self.take()
    }

    pub fn read_string_list(&mut self) -> Vec<String> {
        self.take()
    }

    pub fn read_list_node(&mut self) -> Option<Box<ListNode>> {
        self.read_integer_array().into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }

    pub fn read_tree_node(&mut self) -> Option<Rc<RefCell<TreeNode>>> {
        tree_of(self.take())
    }

    fn take<T: DeserializeOwned>(&mut self) -> T {
        from_value(self.0.next().unwrap()).unwrap()
    }
}

impl Calls {
    /// Gives the constructor's arguments too.
    pub fn read() -> (Calls, Arguments) {
        let names = crate::read::<Vec<String>>().into_iter();
        let arguments = crate::read::<Vec<Vec<Value>>>().into_iter();
        let mut calls = Calls { names, arguments, results: vec![().json()] };
        let (_, constructor) = calls.next_call().unwrap();
        (calls, constructor)
    }

    pub fn next_call(&mut self) -> Option<(String, Arguments)> {
        Some((self.names.next()?, Arguments(self.arguments.next()?.into_iter())))
    }

    pub fn record(&mut self, result: String) {
        self.results.push(result);
    }
}

impl Json for Calls {
    fn json(self) -> String {
        format!("[{}]", self.results.join(","))
    }
}

macro_rules! plain_json {
    ($($ty:ty),*) => {$(
        impl Json for $ty {
            fn json(self) -> String {
                serde_json::to_string(&self).unwrap()
            }
        }
    )*};
}

plain_json!((), bool, i32, i64, String, Vec<i32>, Vec<Option<i32>>, Vec<String>);

impl Json for Option<Box<ListNode>> {
    fn json(self) -> String {
        let nodes = std::iter::successors(self.as_deref(), |node| node.next.as_deref());
        nodes.map(|node| node.val).collect::<Vec<_>>().json()
    }
}

impl Json for Option<Rc<RefCell<TreeNode>>> {
    fn json(self) -> String {
        let mut values = Vec::new();
        let mut queue = VecDeque::from([self]);
        while let Some(node) = queue.pop_front() {
            values.push(node.as_ref().map(|node| node.borrow().val));
            if let Some(node) = node {
                queue.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
            }
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        values.json()
    }
}
