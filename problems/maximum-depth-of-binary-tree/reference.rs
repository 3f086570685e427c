// A tree is one level deeper than the deeper of its two subtrees, and an empty one has depth 0. Trust the
// recursion for the subtrees, and ask about each only once.
// O(n) time, O(depth) space.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        // Cloning an `Rc` copies a pointer, not the subtree.
        1 + Self::max_depth(node.left.clone()).max(Self::max_depth(node.right.clone()))
    }
}
