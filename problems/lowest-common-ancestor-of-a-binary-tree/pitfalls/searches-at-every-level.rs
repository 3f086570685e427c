// verdict: TLE
// lesson: Each step down searches the whole subtree again, which is O(n²) in a deep tree. One search can report what
//   it found on its way back up.
// lesson_zh: 每往下走一步都把整棵子树重新搜一遍，树很深时就是 O(n²)。其实搜一遍就够了：在递归返回的路上汇报找到了什么。

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let mut node = root?;
        loop {
            let next = if holds(&node.borrow().left, p) && holds(&node.borrow().left, q) {
                node.borrow().left.clone()
            } else if holds(&node.borrow().right, p) && holds(&node.borrow().right, q) {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = next?;
        }
    }
}

fn holds(tree: &Tree, value: i32) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    node.val == value || holds(&node.left, value) || holds(&node.right, value)
}
