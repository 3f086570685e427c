// verdict: WA
// lesson: -1 marks a missing child here, but a node may hold -1 too. A mark must be something that no value can be.
// lesson_zh: 这里用 -1 表示空孩子，可节点的值也可能是 -1。标记必须和任何合法的值都不同。

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Tree) -> String {
        let mut words = Vec::new();
        write(&root, &mut words);
        words.join(" ")
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&mut data.split(' '))
    }
}

fn write(tree: &Tree, words: &mut Vec<String>) {
    let Some(node) = tree else { return words.push("-1".to_owned()) };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Tree {
    let val = words.next()?.parse().ok().filter(|&val| val != -1)?;
    let (left, right) = (read(words), read(words));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
