// verdict: WA
// lesson: Going through the weights upwards reads cells that this same stone has just set, so it can be used many
//   times. In a one-row knapsack, the direction of the loop decides whether items may repeat.
// lesson_zh: 重量从小到大遍历，会读到这块石头刚刚更新过的格子，它就被用了很多次。一维背包里，
//   循环的方向决定了物品能不能重复使用。

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut dp = vec![false; half + 1];
        dp[0] = true;
        for stone in nums {
            let stone = stone as usize;
            for weight in stone..=half {
                dp[weight] |= dp[weight - stone];
            }
        }
        dp[half]
    }
}
