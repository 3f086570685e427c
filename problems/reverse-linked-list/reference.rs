// Take nodes off the front of one list and push them onto the front of another. `take` detaches the rest before
// the link is overwritten, so nothing is lost and no node is copied.
// O(n) time, O(1) space.

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut reversed) = (head, None);
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
