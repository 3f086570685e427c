// verdict: WA
// lesson: Making a new child for every letter throws away the words that already went that way. Make one only where
//   there is none.
// lesson_zh: 每个字母都新建一个孩子，会把原来经过这里的单词全部丢掉。只有孩子不存在时才新建。

#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    ends_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].insert(Box::default());
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| node.ends_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Trie> {
        prefix.bytes().try_fold(self, |node, letter| node.children[usize::from(letter - b'a')].as_deref())
    }
}
