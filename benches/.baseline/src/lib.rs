//! What the bins share. It is built once, before anything is timed.

pub mod glue;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

/// The next argument on standard input.
pub fn read<T: serde::de::DeserializeOwned>() -> T {
    serde_json::from_str(&std::io::stdin().lines().next().unwrap().unwrap()).unwrap()
}

pub fn read_tree() -> Option<Rc<RefCell<TreeNode>>> {
    tree_of(read())
}

fn tree_of(values: Vec<Option<i32>>) -> Option<Rc<RefCell<TreeNode>>> {
    let node = |val: Option<i32>| val.map(|val| Rc::new(RefCell::new(TreeNode { val, left: None, right: None })));
    let mut nodes = values.into_iter().map(node);
    let root = nodes.next()?;
    let mut parents: VecDeque<_> = root.iter().cloned().collect();
    while let Some(parent) = parents.pop_front() {
        let mut parent = parent.borrow_mut();
        (parent.left, parent.right) = (nodes.next().flatten(), nodes.next().flatten());
        parents.extend(parent.left.iter().chain(&parent.right).cloned());
    }
    root
}
