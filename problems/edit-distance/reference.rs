// Take a prefix of each word. The last step removes the first one's last letter, adds the second one's, or lines the
// two up, which is free if they match. An empty prefix is as far from another as that one is long. One row is
// enough, if the old value to the left (the diagonal) is saved before it is overwritten.
// O(mn) time, O(n) memory.
impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut edits: Vec<i32> = (0..=word2.len() as i32).collect();
        for a in word1.bytes() {
            let mut diagonal = edits[0];
            edits[0] += 1;
            for (j, b) in word2.bytes().enumerate() {
                let (remove, add, line_up) = (edits[j + 1] + 1, edits[j] + 1, diagonal + i32::from(a != b));
                diagonal = edits[j + 1];
                edits[j + 1] = remove.min(add).min(line_up);
            }
        }
        edits[word2.len()]
    }
}
