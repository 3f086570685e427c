// verdict: WA
// lesson: A path exists for every prefix of a word, so reaching its end does not show that it was inserted. Mark the
//   nodes where words end.
// lesson_zh: 单词的每个前缀都有对应的路径，走得通不代表它被插入过。要在单词结束的节点上做标记。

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
        self.find(&word).is_some()
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Trie> {
        prefix.bytes().try_fold(self, |node, letter| node.children[usize::from(letter - b'a')].as_deref())
    }
}
