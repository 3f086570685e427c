// verdict: TLE
// lesson: Testing each word against every group sorts the same words again and again, tens of millions of times in
//   all. Work out once what anagrams have in common, and look the group up by it.
// lesson_zh: 每个单词都和所有的组逐一比较，同样的单词被反复排序，总共几千万次。把异位词的共同特征只算一次，再用它直接查到所在的组。

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let sorted = |word: &str| {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort();
            letters
        };
        let mut groups: Vec<Vec<String>> = Vec::new();
        for word in strs {
            match groups.iter_mut().find(|group| sorted(&group[0]) == sorted(&word)) {
                Some(group) => group.push(word),
                None => groups.push(vec![word]),
            }
        }
        groups
    }
}
