// verdict: WA
// lesson: A node that lacks one child is taken for a leaf, and whatever hangs from its other side is missed. A leaf
//   lacks both.
// lesson_zh: 少一个孩子的节点被当成了叶子，它另一边的子树就漏掉了。两个孩子都没有才是叶子。

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        if node.left.is_none() || node.right.is_none() {
            return 1;
        }
        1 + Self::max_depth(node.left.clone()).max(Self::max_depth(node.right.clone()))
    }
}
