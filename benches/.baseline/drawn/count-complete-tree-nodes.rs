use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn count_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let left = Self::height(&node.left);
        let right = Self::height(&node.right);
        if left == right {
            (1 << left) + Self::count_nodes(node.right.clone())
        } else {
            (1 << right) + Self::count_nodes(node.left.clone())
        }
    }

    fn height(node: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
        match node {
            Some(node) => 1 + Self::height(&node.borrow().left),
            None => 0,
        }
    }
}
