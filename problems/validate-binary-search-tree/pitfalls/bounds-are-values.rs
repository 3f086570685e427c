// verdict: WA
// lesson: The ends of the i32 range stand for "no limit" here, yet a node may hold exactly those values. Use a wider
//   type, or an Option.
// lesson_zh: 这里用 i32 的最小值和最大值表示“没有限制”，可节点的值恰好可以是它们。改用更宽的类型，或者 Option。

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        lies_between(&root, i32::MIN, i32::MAX)
    }
}

fn lies_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i32, high: i32) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = node.val;
    low < value && value < high && lies_between(&node.left, low, value) && lies_between(&node.right, value, high)
}
