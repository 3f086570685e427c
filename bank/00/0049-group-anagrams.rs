//! title = "Group Anagrams"
//! title_zh = "字母异位词分组"
//! difficulty = "medium"
//! tags = ["array", "hash-table", "string", "sorting"]
//! signature = "groupAnagrams(strs: string[]) -> list<list<string>>"
//! compare = "any-order-nested"
//! constraints = ["1 <= strs.length <= 10^4", "0 <= strs[i].length <= 100", "strs[i] consists of lowercase letters"]
//! idea = "Find something that is equal for two words exactly when they are anagrams, and use it as a map's key."
//! idea_zh = "给每个单词算一个特征，使特征相同当且仅当互为异位词，再拿它作哈希表的键。"
//! max_size = 500
//! cases = [
//!     ['["aab","abb","baa"]', '[["aab","baa"],["abb"]]'],
//!     ['["","ad","","bc"]', '[["",""],["ad"],["bc"]]'],
//!     ['["abbbbbbbbbbb","aaaaaaaaaaab"]', '[["abbbbbbbbbbb"],["aaaaaaaaaaab"]]'],
//! ]

// Give each word a key that anagrams share and other words do not: how often it uses each letter. A map from key
// to words then does the grouping.
// O(total length) time and space.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[u8; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}

// ---- tests ----

// Random words are seldom anagrams, so these use few letters, and some reshuffle an earlier word.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    let letters = draw::alphabet(rng, draw::LOWERCASE);
    let longest = if rng.chance(0.5) { size.min(100) } else { 3 };
    let mut words: Vec<String> = Vec::new();
    for _ in 0..size.clamp(1, 10_000) {
        let len = rng.index(longest + 1);
        let is_new = words.is_empty() || rng.chance(0.7);
        let word = if is_new { draw::text(rng, len, &letters) } else { draw::pick(rng, &words) };
        words.push(draw::shuffled(rng, word.chars().collect()).into_iter().collect());
    }
    (words,)
}

// Nearly every word is a group of its own. And a product of primes, one for each letter, overflows on the long words.
// Counts of 1 and 11 read like 11 and 1, if they are written side by side.
fn extremes(rng: &mut Rng) -> Vec<(Vec<String>,)> {
    let long = ["b", "c", "bc"].map(|end| "a".repeat(98) + end);
    let alike = [(1, 11), (11, 1)].map(|(first, second)| "a".repeat(first) + &"b".repeat(second));
    vec![(draw::words(rng, 10_000, 8, 16, draw::LOWERCASE),), (long.to_vec(),), (alike.to_vec(),)]
}
