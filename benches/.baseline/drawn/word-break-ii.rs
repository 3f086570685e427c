use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let mut sentences = Vec::new();
        Self::split(&s, &words, &mut Vec::new(), &mut sentences);
        sentences
    }

    fn split<'a>(rest: &'a str, words: &HashSet<&str>, path: &mut Vec<&'a str>, sentences: &mut Vec<String>) {
        if rest.is_empty() {
            sentences.push(path.join(" "));
            return;
        }
        for len in 1..=rest.len().min(10) {
            if words.contains(&rest[..len]) {
                path.push(&rest[..len]);
                Self::split(&rest[len..], words, path, sentences);
                path.pop();
            }
        }
    }
}
