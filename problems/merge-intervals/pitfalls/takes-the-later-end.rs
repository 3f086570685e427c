// verdict: WA
// lesson: An interval that starts later need not end later: it may lie wholly inside. Merging must never shorten an
//   interval.
// lesson_zh: 开始得晚的区间不一定结束得晚，它可能整个被包在里面。合并不应该让区间变短。

impl Solution {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut intervals = intervals;
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for interval in intervals {
            match merged.last_mut() {
                Some(last) if interval[0] <= last[1] => last[1] = interval[1],
                _ => merged.push(interval),
            }
        }
        merged
    }
}
