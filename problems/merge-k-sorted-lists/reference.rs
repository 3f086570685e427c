// The smallest node left is at the front of some list. A min-heap of the fronts finds it in O(log k), and its
// successor then takes its place.
// O(k + n log k) time, O(k) space.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut lists = lists;
        // Nodes have no order of their own, so the heap holds each front's value and the index of its list.
        let front = |index: usize, list: &Option<Box<ListNode>>| Some(Reverse((list.as_ref()?.val, index)));
        let mut fronts: BinaryHeap<_> = (0..lists.len()).filter_map(|index| front(index, &lists[index])).collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = fronts.pop() {
            let mut node = lists[index].take().expect("a list in the heap is not empty");
            lists[index] = node.next.take();
            fronts.extend(front(index, &lists[index]));
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
