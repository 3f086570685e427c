// verdict: TLE
// lesson: The deeper subtree is measured once to compare and again to return, which doubles the work at every level.
//   Keep each result in a variable.
// lesson_zh: 较深的子树比较时算了一遍，返回时又算一遍，每深一层工作量就翻一倍。把递归的结果存进变量里。

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        if Self::max_depth(node.left.clone()) > Self::max_depth(node.right.clone()) {
            1 + Self::max_depth(node.left.clone())
        } else {
            1 + Self::max_depth(node.right.clone())
        }
    }
}
