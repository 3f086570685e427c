use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn increasing_bst(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut values = Vec::new();
        Self::inorder(&root, &mut values);
        let mut head = None;
        for &val in values.iter().rev() {
            head = Some(Rc::new(RefCell::new(TreeNode { val, left: None, right: head })));
        }
        head
    }

    fn inorder(node: &Option<Rc<RefCell<TreeNode>>>, values: &mut Vec<i32>) {
        if let Some(node) = node {
            let node = node.borrow();
            Self::inorder(&node.left, values);
            values.push(node.val);
            Self::inorder(&node.right, values);
        }
    }
}
