// verdict: WA
// lesson: The key records which letters occur but not how often, so "aab" and "abb" fall together. Equal keys must
//   mean anagrams.
// lesson_zh: 键只记录了出现过哪些字母，没记录个数，于是 "aab" 和 "abb" 被分到了一组。键相同必须意味着互为异位词。

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[bool; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut present = [false; 26];
            for letter in word.bytes() {
                present[usize::from(letter - b'a')] = true;
            }
            groups.entry(present).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
