// verdict: RE
// lesson: The values can be negative, and a negative number cast to usize is a huge index. A table needs an offset;
//   better, find a way with no table.
// lesson_zh: 值可能是负数，负数转成 usize 会变成巨大的下标。用计数数组就得加偏移量；更好的办法是根本不用数组。

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut counts = vec![0; 30_001];
        for &number in &nums {
            counts[number as usize] += 1;
        }
        nums.into_iter().find(|&number| counts[number as usize] == 1).unwrap()
    }
}
