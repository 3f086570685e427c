//! Linked lists and trees. Their types may belong to the solution's crate, so that it can implement
//! traits on them; what is compiled with each solution only links and follows nodes.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{Decode, Encode, Reader, break_rule};

pub type Tree<T> = Option<Rc<RefCell<T>>>;

pub trait ListNode: Sized {
    fn ojay_new(val: i32, next: Option<Box<Self>>) -> Self;
    fn ojay_parts(&self) -> (i32, &Option<Box<Self>>);
}

pub trait TreeNode: Sized {
    fn ojay_new(val: i32, left: Tree<Self>, right: Tree<Self>) -> Self;
    fn ojay_parts(&self) -> (i32, &Tree<Self>, &Tree<Self>);
}

/// More than any answer has; a tree with a cycle would have no end.
const MAX_NODES: usize = 5_000_000;

impl<T: ListNode> Decode for Option<Box<T>> {
    fn decode(reader: &mut Reader) -> Self {
        let mut head = None;
        backwards(reader, &mut |val| head = Some(Box::new(T::ojay_new(val, head.take()))));
        head
    }
}

impl<T: ListNode> Encode for Option<Box<T>> {
    fn encode(&self, out: &mut String) {
        let mut link = self;
        write_list(out, &mut || {
            let (val, next) = link.as_ref()?.ojay_parts();
            link = next;
            Some(val)
        });
    }
}

impl<T: TreeNode> Decode for Tree<T> {
    fn decode(reader: &mut Reader) -> Self {
        fn build<T: TreeNode>(shape: &Shape, at: usize) -> Tree<T> {
            let (val, left) = shape.node(at)?;
            Some(Rc::new(RefCell::new(T::ojay_new(val, build(shape, left), build(shape, left + 1)))))
        }
        build(&Shape::read(reader), 0)
    }
}

impl<T: TreeNode> Encode for Tree<T> {
    fn encode(&self, out: &mut String) {
        fn walk<T: TreeNode>(tree: &Tree<T>, depth: usize, levels: &mut Levels) {
            let Some(node) = tree else { return levels.add(depth, None) };
            let node = node.borrow();
            let (val, left, right) = node.ojay_parts();
            levels.add(depth, Some(val));
            walk(left, depth + 1, levels);
            walk(right, depth + 1, levels);
        }
        let mut levels = Levels::new();
        walk(self, 0, &mut levels);
        levels.write(out);
    }
}

/// The value that stands for a node in an answer.
pub fn node_value<T: TreeNode>(tree: &Tree<T>) -> Option<i32> {
    Some(tree.as_ref()?.borrow().ojay_parts().0)
}

pub(crate) fn find<T: TreeNode>(tree: &Tree<T>, wanted: i32) -> Tree<T> {
    let node = tree.as_ref()?.borrow();
    let (val, left, right) = node.ojay_parts();
    if val == wanted { tree.clone() } else { find(left, wanted).or_else(|| find(right, wanted)) }
}

#[inline(never)]
fn backwards(reader: &mut Reader, each: &mut dyn FnMut(i32)) {
    i32::decode_row(reader).into_iter().rev().for_each(each);
}

#[inline(never)]
fn write_list(out: &mut String, next: &mut dyn FnMut() -> Option<i32>) {
    std::iter::from_fn(next).collect::<Vec<_>>().encode(out);
}

/// A tree in level order: each node's value, and the place of its left child.
struct Shape(Vec<Option<(i32, usize)>>);

impl Shape {
    #[inline(never)]
    fn read(reader: &mut Reader) -> Shape {
        let mut children = (1..).step_by(2);
        Shape(Option::<i32>::decode_row(reader).into_iter().map(|val| Some((val?, children.next()?))).collect())
    }

    #[inline(never)]
    fn node(&self, at: usize) -> Option<(i32, usize)> {
        *self.0.get(at)?
    }
}

/// The places of a tree as a depth-first walk meets them, each with its depth.
struct Levels(Vec<(usize, Option<i32>)>);

impl Levels {
    #[inline(never)]
    fn new() -> Levels {
        Levels(Vec::new())
    }

    #[inline(never)]
    fn add(&mut self, depth: usize, val: Option<i32>) {
        if depth > MAX_NODES / 4 || self.0.len() > 2 * MAX_NODES {
            break_rule("node-cycle");
        }
        self.0.push((depth, val));
    }

    #[inline(never)]
    fn write(mut self, out: &mut String) {
        self.0.sort_by_key(|&(depth, _)| depth);
        let end = self.0.iter().rposition(|(_, val)| val.is_some()).map_or(0, |last| last + 1);
        self.0[..end].iter().map(|&(_, val)| val).collect::<Vec<_>>().encode(out);
    }
}
