//! The collections that solutions use most, instantiated ahead of time.
//!
//! Up to `opt-level=1`, a build reuses the generic code that a crate it depends on has already compiled,
//! and for a solution with a map, a heap and a sort, that code is most of the build. Nothing here
//! is ever called but the code of the nodes, which are here for a solution that adds nothing to them.
#![expect(
    unused_must_use,
    clippy::into_iter_on_ref,
    clippy::iter_next_slice,
    clippy::manual_next_back,
    reason = "the calls are those that a solution's loops turn into, and only their code is wanted"
)]

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::hint::black_box as keep;
use std::rc::Rc;

include!("prelude/list.rs");
include!("prelude/tree.rs");

macro_rules! instantiate {
    ($function:ident: $($($ty:ty),+);+) => { $(keep($function::<$($ty),+> as *const ());)+ };
}

// An inlined function would be left for its callers to compile.
#[inline(never)]
pub fn warm() {
    instantiate!(vector: i32; i64; usize; u8; char; bool; String; Vec<i32>; Vec<i64>; Vec<usize>; Vec<bool>; Vec<char>);
    instantiate!(vector: (i32, i32); (usize, usize); (i32, usize); Vec<String>);
    instantiate!(sorted: i32; i64; usize; u8; char; String; Vec<i32>; (i32, i32); (i32, usize); (usize, i32));
    instantiate!(map: i32, i32; i32, usize; i64, i32; char, i32; char, usize; String, i32; String, usize; i32, Vec<i32>);
    instantiate!(set: i32; i64; usize; char; String; (i32, i32));
    instantiate!(ordered: i32, i32; i32, usize);
    instantiate!(ordered_set: i32);
    instantiate!(heap: i32; i64; (i32, i32); (i32, usize); (usize, i32));
    instantiate!(heap: Reverse<i32>; Reverse<(i32, i32)>; Reverse<(i32, usize)>; Reverse<(usize, i32)>; Reverse<(i64, usize)>);
    instantiate!(queue: i32; usize; (i32, i32); (usize, usize));
    instantiate!(queue: Rc<RefCell<TreeNode>>; Option<Rc<RefCell<TreeNode>>>);
    instantiate!(link: Rc<RefCell<TreeNode>>; Box<ListNode>);
    keep((numbers as *const (), text as *const (), nodes as *const ()));
}

fn vector<T: Clone + Ord>(mut items: Vec<T>, item: T) {
    keep((vec![item.clone(); 2], Vec::<T>::with_capacity(1), Vec::<T>::new(), items.clone(), items.to_vec()));
    items[0] = items[1].clone();
    items.push(item);
    items.swap(0, 1);
    items.reverse();
    keep((items.pop().unwrap(), items.len(), items.is_empty(), items.last(), &items[1..], &items[..1], &items[0..1]));
    keep((items.iter().next(), items.iter().enumerate().next(), items.iter().rev().next(), items.iter().max()));
    keep(((&items).into_iter(), items.iter().min(), items == keep(Vec::new())));
    keep(items.iter_mut().next());
    keep(items.into_iter().next());
}

fn sorted<T: Ord>(mut items: Vec<T>) {
    items.sort();
    items.sort_unstable();
    items.dedup();
}

fn map<K: Hash + Eq + Clone, V: Default>(key: K) {
    let mut map = HashMap::new();
    map.insert(key.clone(), V::default());
    keep(map.entry(key.clone()).or_insert(V::default()));
    keep(map.entry(key.clone()).or_default());
    keep(map.get_mut(&key));
    keep((map.remove(&key), map.get(&key), &map[&key], map.contains_key(&key), map.len()));
    keep((map.iter().next(), map.values().next(), (&map).into_iter(), HashMap::<K, V>::with_capacity(1)));
    keep(map.into_iter().next());
}

fn set<T: Hash + Eq + Clone>(items: Vec<T>, item: T) {
    let mut set: HashSet<T> = items.iter().cloned().collect();
    keep((set.insert(item.clone()), set.remove(&item), set.contains(&item), set.len(), set.iter().next()));
    keep((HashSet::<T>::new(), items.into_iter().collect::<HashSet<T>>().into_iter().next()));
}

fn ordered<K: Ord + Copy, V: Default>(key: K) {
    let mut map = BTreeMap::new();
    map.insert(key, V::default());
    keep(map.entry(key).or_insert(V::default()));
    keep(map.entry(key).or_default());
    keep((map.remove(&key), map.get(&key), map.iter().next(), map.range(key..).next(), map.range(..=key).next_back()));
    keep(map.into_iter().next());
}

fn ordered_set<T: Ord + Copy>(item: T) {
    let mut set = BTreeSet::new();
    keep((set.insert(item), set.remove(&item), set.contains(&item), set.iter().next(), set.range(item..).next()));
}

fn heap<T: Ord>(items: Vec<T>, item: T) {
    let mut heap = BinaryHeap::new();
    heap.push(item);
    keep((heap.pop(), heap.peek(), heap.len(), heap.is_empty(), BinaryHeap::from(items)));
    keep(heap.into_iter().next());
}

fn queue<T: Clone>(item: T) {
    let mut queue = VecDeque::new();
    queue.push_back(item.clone());
    queue.push_front(item);
    keep((queue.pop_front(), queue.pop_back(), queue.front(), queue.back(), queue.len(), queue.is_empty()));
}

fn link<T: Clone>(mut link: Option<T>) {
    keep((link.is_some(), link.is_none(), link.clone(), link.as_ref().unwrap()));
    keep(link.as_mut().unwrap());
    let mut stack = vec![link.take().unwrap()];
    stack.push(keep(link).unwrap());
    keep((stack.pop(), stack.is_empty()));
}

fn nodes(call: &mut ojay_runtime::Call) {
    let node = Rc::new(RefCell::new(TreeNode::new(0)));
    keep((node.borrow().val, Box::new(ListNode::new(0))));
    node.borrow_mut().val = 1;
    let tree: Option<Rc<RefCell<TreeNode>>> = call.arg();
    let list: Option<Box<ListNode>> = call.arg();
    call.answer(&tree);
    call.answer(&list);
}

fn numbers(items: Vec<i32>) {
    macro_rules! each {
        ($($ty:ty),*) => {$({
            let n: $ty = keep(1);
            keep(((0..n).next(), (0..=n).next(), (0..n).rev().next(), (0..=n).rev().next(), (0..n).step_by(2).next()));
            keep((n.min(n), n.max(n), std::cmp::min(n, n), std::cmp::max(n, n), (0..n).collect::<Vec<_>>()));
        })*};
    }
    each!(i32, i64, usize);
    keep((items.iter().sum::<i32>(), items.iter().copied().max(), items.binary_search(&0), items.contains(&0)));
}

fn text(mut text: String) {
    text.push('a');
    text.push_str("ab");
    let chars: Vec<char> = text.chars().collect();
    keep((chars.iter().collect::<String>(), chars.into_iter().collect::<String>(), text.chars().enumerate().next()));
    keep((
        text.bytes().next(),
        &text[0..1],
        text.as_str().to_owned(),
        keep(1).to_string(),
        text.parse::<i32>().is_ok(),
    ));
}
