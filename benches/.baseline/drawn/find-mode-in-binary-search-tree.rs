use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn find_mode(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut counts = HashMap::new();
        Self::count(&root, &mut counts);
        let best = *counts.values().max().unwrap();
        counts.into_iter().filter(|&(_, count)| count == best).map(|(val, _)| val).collect()
    }

    fn count(node: &Option<Rc<RefCell<TreeNode>>>, counts: &mut HashMap<i32, i32>) {
        if let Some(node) = node {
            let node = node.borrow();
            *counts.entry(node.val).or_insert(0) += 1;
            Self::count(&node.left, counts);
            Self::count(&node.right, counts);
        }
    }
}
