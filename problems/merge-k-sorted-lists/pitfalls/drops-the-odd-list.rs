// verdict: WA
// lesson: Merging in pairs leaves one list over when their number is odd. It has to go on to the next round as it
//   is.
// lesson_zh: 两两合并时，链表条数是奇数就会剩下一条。它应该原样进入下一轮。

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut lists = lists;
        while lists.len() > 1 {
            lists =
                (0..lists.len() / 2).map(|pair| merge(lists[2 * pair].take(), lists[2 * pair + 1].take())).collect();
        }
        lists.pop()?
    }
}

fn merge(first: Option<Box<ListNode>>, second: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    match (first, second) {
        (None, rest) | (rest, None) => rest,
        (Some(a), Some(b)) => {
            let (mut lower, higher) = if a.val <= b.val { (a, b) } else { (b, a) };
            lower.next = merge(lower.next.take(), Some(higher));
            Some(lower)
        }
    }
}
