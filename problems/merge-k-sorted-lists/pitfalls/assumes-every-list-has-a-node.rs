// verdict: RE
// lesson: Any of the lists may be empty, and an empty list has no front to put in the heap.
// lesson_zh: 任何一条链表都可能是空的，空链表没有头节点可以入堆。

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut lists = lists;
        let front = |index: usize, list: &Option<Box<ListNode>>| Some(Reverse((list.as_ref()?.val, index)));
        let mut fronts: BinaryHeap<_> = (0..lists.len()).map(|index| front(index, &lists[index]).unwrap()).collect();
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
