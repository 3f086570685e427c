// verdict: WA
// lesson: When one node lies below the other, the upper one is the answer. Here the find from below wins, and the
//   upper node is passed over.
// lesson_zh: 一个节点在另一个下面时，答案是上面的那个。这里却优先返回了下面找到的结果，把上面的节点漏掉了。

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let wanted = [p?.borrow().val, q?.borrow().val];
        search(&root, wanted)
    }
}

fn search(tree: &Tree, wanted: [i32; 2]) -> Tree {
    let node = tree.as_ref()?.borrow();
    match (search(&node.left, wanted), search(&node.right, wanted)) {
        (Some(_), Some(_)) => tree.clone(),
        (None, None) if wanted.contains(&node.val) => tree.clone(),
        (left, right) => left.or(right),
    }
}
