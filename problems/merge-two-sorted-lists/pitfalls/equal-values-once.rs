// verdict: WA
// lesson: When the two fronts are equal, both lists move on but only one node is kept. A merge keeps every node,
//   repeats included.
// lesson_zh: 两个头节点相等时，两条链表都往前走了，却只留下一个节点。合并要保留所有节点，重复的也不例外。

use std::cmp::Ordering;

impl Solution {
    pub fn merge_two_lists(list1: Option<Box<ListNode>>, list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        match (list1, list2) {
            (None, rest) | (rest, None) => rest,
            (Some(a), Some(b)) => {
                let val = a.val.min(b.val);
                let next = match a.val.cmp(&b.val) {
                    Ordering::Less => Self::merge_two_lists(a.next, Some(b)),
                    Ordering::Greater => Self::merge_two_lists(Some(a), b.next),
                    Ordering::Equal => Self::merge_two_lists(a.next, b.next),
                };
                Some(Box::new(ListNode { val, next }))
            }
        }
    }
}
