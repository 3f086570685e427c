// verdict: WA
// lesson: Counts written side by side are ambiguous: 1 then 11 reads the same as 11 then 1. A key must keep its
//   parts apart.
// lesson_zh: 把个数直接拼成字符串会有歧义：1 接 11 和 11 接 1 都是 "111"。键的各个部分必须能区分开。

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<String, Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            let key = counts.iter().map(u8::to_string).collect();
            groups.entry(key).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
