// Preorder alone does not fix a tree's shape, but preorder with a mark for each missing child does. The reader
// then mirrors the writer: take a word, read the left subtree, read the right one.
// O(n) time and space.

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
    let Some(node) = tree else { return words.push("#".to_owned()) };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Tree {
    // The mark is the one word that is not a number.
    let val = words.next()?.parse().ok()?;
    let (left, right) = (read(words), read(words));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
