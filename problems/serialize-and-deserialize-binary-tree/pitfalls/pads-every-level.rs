// verdict: MLE
// lesson: Putting the children of place i at 2i + 1 and 2i + 2 doubles the places at each level, even where there
//   are no nodes: a chain of 40 needs a trillion. A missing node needs no places for children.
// lesson_zh: 把位置 i 的孩子放在 2i + 1 和 2i + 2，每深一层位置就翻一倍，没有节点也照样占位：40 个节点的链就要一万亿个位置。空节点不需要再给孩子留位置。

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Tree) -> String {
        let mut places = Vec::new();
        write(&root, 0, &mut places);
        places.join(",")
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&data.split(',').collect::<Vec<_>>(), 0)
    }
}

fn write(tree: &Tree, at: usize, places: &mut Vec<String>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if places.len() <= at {
        places.resize(at + 1, String::new());
    }
    places[at] = node.val.to_string();
    write(&node.left, 2 * at + 1, places);
    write(&node.right, 2 * at + 2, places);
}

fn read(places: &[&str], at: usize) -> Tree {
    let val = places.get(at)?.parse().ok()?;
    let (left, right) = (read(places, 2 * at + 1), read(places, 2 * at + 2));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
