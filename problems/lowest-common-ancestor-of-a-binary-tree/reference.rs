// Ask each subtree for what it holds: nothing, one of the two nodes, or their ancestor. The node that hears back
// from both sides is the answer. The search can stop at p or q: if the other is below it, it is the answer anyway.
// O(n) time, O(depth) space.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        // Values are unique, and `==` on nodes would compare whole subtrees.
        let wanted = [p?.borrow().val, q?.borrow().val];
        search(&root, wanted)
    }
}

fn search(tree: &Tree, wanted: [i32; 2]) -> Tree {
    let node = tree.as_ref()?.borrow();
    if wanted.contains(&node.val) {
        return tree.clone();
    }
    match (search(&node.left, wanted), search(&node.right, wanted)) {
        (Some(_), Some(_)) => tree.clone(),
        (left, right) => left.or(right),
    }
}
