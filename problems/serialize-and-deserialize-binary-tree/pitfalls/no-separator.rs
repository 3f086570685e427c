// verdict: WA
// lesson: Reading one character for each node works only for the values 0 to 9. A sign or a second digit needs
//   something to show where a value ends.
// lesson_zh: 一个字符对应一个节点，只对 0 到 9 成立。有负号或者多位数时，得有办法知道一个值在哪里结束。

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
        words.concat()
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&mut data.chars())
    }
}

fn write(tree: &Tree, words: &mut Vec<String>) {
    let Some(node) = tree else { return words.push("#".to_owned()) };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read(chars: &mut impl Iterator<Item = char>) -> Tree {
    let val = chars.next()?.to_digit(10)? as i32;
    let (left, right) = (read(chars), read(chars));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
