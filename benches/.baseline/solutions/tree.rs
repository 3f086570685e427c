use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_sums(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut sums = Vec::new();
        Self::walk(&root, 0, &mut sums);
        sums
    }

    fn walk(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, sums: &mut Vec<i32>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        if depth == sums.len() {
            sums.push(0);
        }
        sums[depth] += node.val;
        Self::walk(&node.left, depth + 1, sums);
        Self::walk(&node.right, depth + 1, sums);
    }
}
