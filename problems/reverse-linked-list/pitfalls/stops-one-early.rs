// verdict: WA
// lesson: The loop ends when the node has no successor, so the last node is never moved. Go on while there is a
//   node, not while there is a next one.
// lesson_zh: 循环在节点没有后继时就停了，最后一个节点没被搬过去。条件应该是“当前节点存在”，而不是“下一个节点存在”。

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut reversed) = (head, None);
        while let Some(mut node) = rest.filter(|node| node.next.is_some()) {
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
