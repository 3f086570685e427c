// verdict: WA
// lesson: Rust's BinaryHeap gives its largest item first, and a merge needs the smallest. Turn the order round.
// lesson_zh: Rust 的 BinaryHeap 先弹出最大的元素，而合并需要的是最小的。要把顺序反过来。

use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut lists = lists;
        let front = |index: usize, list: &Option<Box<ListNode>>| Some((list.as_ref()?.val, index));
        let mut fronts: BinaryHeap<_> = (0..lists.len()).filter_map(|index| front(index, &lists[index])).collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some((_, index)) = fronts.pop() {
            let mut node = lists[index].take().expect("a list in the heap is not empty");
            lists[index] = node.next.take();
            fronts.extend(front(index, &lists[index]));
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
