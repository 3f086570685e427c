// verdict: WA
// lesson: The loop stops when either list runs out, and the other still has nodes. They are in order already, and
//   only need attaching.
// lesson_zh: 任何一条链表走完，循环就结束了，而另一条还有剩下的节点。它们本来就有序，直接接上即可。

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
        merged
    }
}
