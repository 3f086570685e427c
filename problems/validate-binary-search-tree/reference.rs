// Every ancestor limits a node from one side, so hand down the open range that a subtree must lie in. Going left
// lowers the top of the range, and going right raises the bottom. The ends are i64 so that they start outside
// every i32.
// O(n) time, O(depth) space.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        lies_between(&root, i64::MIN, i64::MAX)
    }
}

fn lies_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    low < value && value < high && lies_between(&node.left, low, value) && lies_between(&node.right, value, high)
}
