// verdict: WA
// lesson: Steering by value works only in a search tree. Here the values are in no order, and say nothing about
//   which side a node is on.
// lesson_zh: 按值的大小决定往哪边走，只适用于二叉搜索树。这里的值没有任何顺序，看不出节点在哪一边。

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let mut node = root?;
        loop {
            let next = if p.max(q) < node.borrow().val {
                node.borrow().left.clone()
            } else if p.min(q) > node.borrow().val {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = next?;
        }
    }
}
