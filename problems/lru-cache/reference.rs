// A map finds a key in O(1), and a doubly linked list in order of use moves or drops it in O(1). The nodes live in
// a Vec and link by index, which spares Rust any shared ownership. The list is a ring through a dummy node, so no
// link is ever missing: the newest key follows the dummy, and the oldest comes just before it.
// O(1) time for each call, O(capacity) space.

use std::collections::HashMap;

const DUMMY: usize = 0;

struct LRUCache {
    capacity: usize,
    index_of: HashMap<i32, usize>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    key: i32,
    value: i32,
    previous: usize,
    next: usize,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache { capacity: capacity as usize, index_of: HashMap::new(), nodes: vec![Node::default()] }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&index) = self.index_of.get(&key) else { return -1 };
        self.make_newest(index);
        self.nodes[index].value
    }

    fn put(&mut self, key: i32, value: i32) {
        let index = self.index_of.get(&key).copied().unwrap_or_else(|| self.free_node());
        self.index_of.insert(key, index);
        self.nodes[index] = Node { key, value, ..self.nodes[index] };
        self.make_newest(index);
    }

    /// The oldest key's node if the cache is full, or else a new one, linked only to itself.
    fn free_node(&mut self) -> usize {
        if self.index_of.len() == self.capacity {
            let oldest = self.nodes[DUMMY].previous;
            self.index_of.remove(&self.nodes[oldest].key);
            return oldest;
        }
        let index = self.nodes.len();
        self.nodes.push(Node { previous: index, next: index, ..Node::default() });
        index
    }

    fn make_newest(&mut self, index: usize) {
        self.link(self.nodes[index].previous, self.nodes[index].next);
        self.link(index, self.nodes[DUMMY].next);
        self.link(DUMMY, index);
    }

    fn link(&mut self, first: usize, second: usize) {
        self.nodes[first].next = second;
        self.nodes[second].previous = first;
    }
}
