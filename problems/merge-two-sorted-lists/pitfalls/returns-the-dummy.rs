// verdict: WA
// lesson: The dummy node only gives the first real node something to hang from. The answer starts after it.
// lesson_zh: 哑节点只是为了让第一个真正的节点有地方可接，答案要从它的下一个节点开始。

impl Solution {
    pub fn merge_two_lists(list1: Option<Box<ListNode>>, list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut first, mut second) = (list1, list2);
        let mut dummy = Box::new(ListNode::new(0));
        let mut tail = &mut dummy.next;
        while let (Some(a), Some(b)) = (&mut first, &mut second) {
            if b.val < a.val {
                std::mem::swap(a, b);
            }
            let rest = a.next.take();
            let node = std::mem::replace(&mut first, rest).expect("the loop saw this node");
            tail = &mut tail.insert(node).next;
        }
        *tail = first.or(second);
        Some(dummy)
    }
}
