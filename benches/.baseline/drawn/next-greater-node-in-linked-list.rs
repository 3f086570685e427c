impl Solution {
    pub fn next_larger_nodes(head: Option<Box<ListNode>>) -> Vec<i32> {
        let mut answer = Vec::new();
        let mut stack: Vec<(usize, i32)> = Vec::new();
        let mut current = &head;
        while let Some(node) = current {
            while stack.last().is_some_and(|&(_, val)| val < node.val) {
                let (index, _) = stack.pop().unwrap();
                answer[index] = node.val;
            }
            stack.push((answer.len(), node.val));
            answer.push(0);
            current = &node.next;
        }
        answer
    }
}
