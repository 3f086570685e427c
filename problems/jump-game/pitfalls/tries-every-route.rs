// verdict: TLE
// lesson: The same index is explored again for every route that leads to it, and the routes are exponentially many.
//   How you got somewhere does not matter, only how far you can get.
// lesson_zh: 有多少条路线通向一个下标，它就被重新尝试多少遍，而路线数是指数级的。怎么到的并不重要，重要的只是最远能到哪里。

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        reaches_end(&nums, 0)
    }
}

fn reaches_end(nums: &[i32], index: usize) -> bool {
    index + 1 >= nums.len() || (1..=nums[index] as usize).rev().any(|jump| reaches_end(nums, index + jump))
}
