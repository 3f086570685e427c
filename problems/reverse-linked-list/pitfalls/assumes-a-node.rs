// verdict: RE
// lesson: The list may be empty, and then there is no head to unwrap. Starting from an empty result needs no special
//   first step.
// lesson_zh: 链表可能是空的，这时没有头节点可以 unwrap。让结果从空链表开始，就不用单独处理第一个节点了。

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut first = head.unwrap();
        let mut rest = first.next.take();
        let mut reversed = Some(first);
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
