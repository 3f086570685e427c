// verdict: WA
// lesson: The depth goes up for every node that leaves the queue. It should go up once for a whole level: note how
//   long the queue is when a level starts.
// lesson_zh: 每出队一个节点，深度就加了 1。应该处理完一整层才加 1：在每层开始时先记下队列的长度。

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut queue: VecDeque<_> = root.into_iter().collect();
        let mut depth = 0;
        while let Some(node) = queue.pop_front() {
            depth += 1;
            queue.extend(node.borrow().left.clone());
            queue.extend(node.borrow().right.clone());
        }
        depth
    }
}
