// Each node stands for a prefix, and has a child for each letter that some word continues it with. Words that begin
// alike share a path. A flag tells a whole word from a mere prefix.
// O(length) time for each call, O(total length) space.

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
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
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
