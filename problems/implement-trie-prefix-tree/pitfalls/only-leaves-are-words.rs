// verdict: WA
// lesson: A word can be the beginning of another, and then its node has children. Being a leaf is not what makes a
//   word.
// lesson_zh: 一个单词可以是另一个单词的前缀，这时它的节点还有孩子。不能靠“是不是叶子”来判断单词。

#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
        }
    }

    fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| node.children.iter().all(Option::is_none))
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Trie> {
        prefix.bytes().try_fold(self, |node, letter| node.children[usize::from(letter - b'a')].as_deref())
    }
}
