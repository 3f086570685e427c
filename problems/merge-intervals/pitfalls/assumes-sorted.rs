// verdict: WA
// lesson: The examples happen to be in order, but nothing promises that. Looking only at the last merged interval
//   works once they are sorted by start.
// lesson_zh: 示例恰好是有序的，但题目没有这个保证。只和最后一个合并结果比较，前提是先按左端点排序。

impl Solution {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for interval in intervals {
            match merged.last_mut() {
                Some(last) if interval[0] <= last[1] => last[1] = last[1].max(interval[1]),
                _ => merged.push(interval),
            }
        }
        merged
    }
}
