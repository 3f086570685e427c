// verdict: TLE
// lesson: Every element has the whole array scanned for its copies: ten billion steps. One pass can count all the
//   values at once.
// lesson_zh: 每个元素都要把整个数组扫一遍来数个数，总共一百亿步。其实扫一遍就能同时数完所有的值。

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            counts.insert(number, nums.iter().filter(|&&other| other == number).count());
        }
        let mut with_count = vec![Vec::new(); nums.len() + 1];
        for (number, count) in counts {
            with_count[count].push(number);
        }
        with_count.into_iter().rev().flatten().take(k as usize).collect()
    }
}
