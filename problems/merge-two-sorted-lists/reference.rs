// The smallest node left is at the front of one of the lists. Keep that list in `first`, and move its front node
// to `tail`, the empty link at the end of the result. When one list runs out, the other is attached whole.
// O(m + n) time, O(1) space.

impl Solution {
    pub fn merge_two_lists(list1: Option<Box<ListNode>>, list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut first, mut second) = (list1, list2);
        let mut merged = None;
        let mut tail = &mut merged;
        while let (Some(a), Some(b)) = (&mut first, &mut second) {
            if b.val < a.val {
                std::mem::swap(a, b);
            }
            let rest = a.next.take();
            let node = std::mem::replace(&mut first, rest).expect("the loop saw this node");
            tail = &mut tail.insert(node).next;
        }
        *tail = first.or(second);
        merged
    }
}
