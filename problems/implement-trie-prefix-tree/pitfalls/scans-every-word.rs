// verdict: TLE
// lesson: Each question is put to every stored word: hundreds of millions of comparisons. Store a shared beginning
//   once, and follow only the letters asked for.
// lesson_zh: 每次查询都和存下的所有单词比一遍，总共几亿次比较。相同的开头只存一份，查询时顺着字母往下走就行。

struct Trie {
    words: Vec<String>,
}

impl Trie {
    fn new() -> Self {
        Trie { words: Vec::new() }
    }

    fn insert(&mut self, word: String) {
        self.words.push(word);
    }

    fn search(&self, word: String) -> bool {
        self.words.contains(&word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.words.iter().any(|word| word.starts_with(&prefix))
    }
}
