// verdict: WA
// lesson: Adding 1 to i32::MAX wraps round to the most negative number, which then wins every `min`. Skip sums that
//   cannot be made, or choose an infinity with room above it.
// lesson_zh: i32::MAX 加 1 会溢出成最小的负数，之后每次取 `min` 都是它胜出。要么跳过凑不出的金额，
//   要么选一个加了也不会溢出的“无穷大”。

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let amount = amount as usize;
        let mut dp = vec![i32::MAX; amount + 1];
        dp[0] = 0;
        for coin in coins {
            let coin = coin as usize;
            for sum in coin..=amount {
                dp[sum] = dp[sum].min(dp[sum - coin] + 1);
            }
        }
        if dp[amount] == i32::MAX { -1 } else { dp[amount] }
    }
}
