// verdict: WA
// lesson: Both comparisons are strict: a value that occurs twice makes the tree invalid.
// lesson_zh: 两边的比较都是严格的：只要有一个值出现两次，就不是二叉搜索树。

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
    (low..=high).contains(&value) && lies_between(&node.left, low, value) && lies_between(&node.right, value, high)
}
