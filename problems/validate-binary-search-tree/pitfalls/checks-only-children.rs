// verdict: WA
// lesson: Each node is compared with its parent alone, but a grandchild can be on the wrong side of its grandparent.
//   The rule is about whole subtrees.
// lesson_zh: 每个节点只和父节点比较了，可孙子节点仍可能跑到祖父节点错误的一侧。规则约束的是整棵子树。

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
    low < value
        && value < high
        && lies_between(&node.left, i64::MIN, value)
        && lies_between(&node.right, value, i64::MAX)
}
