// verdict: WA
// lesson: Halving an odd total rounds down, and stones that make the rounded half leave the other pan heavier by 1.
//   Rule out what is impossible before you divide.
// lesson_zh: 总和是奇数时，除以 2 会向下取整，就算凑出了这个数，另一边也还是重 1。做除法之前，
//   先排除不可能的情况。

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        let half = total / 2;
        let mut dp = vec![false; half + 1];
        dp[0] = true;
        for stone in nums {
            let stone = stone as usize;
            for weight in (stone..=half).rev() {
                dp[weight] |= dp[weight - stone];
            }
        }
        dp[half]
    }
}
