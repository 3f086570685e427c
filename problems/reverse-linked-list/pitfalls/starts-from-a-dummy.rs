// verdict: WA
// lesson: What the reversed list starts as becomes its tail, so a dummy node shows up as an extra 0 at the end. The
//   old head should point at nothing.
// lesson_zh: 反转结果的初值最后会成为链表的尾巴，所以哑节点变成了末尾多出来的 0。原来的头节点应该指向空。

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut reversed) = (head, Some(Box::new(ListNode::new(0))));
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
