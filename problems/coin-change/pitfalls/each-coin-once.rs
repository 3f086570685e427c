// verdict: WA
// lesson: Going through the sums downwards is the 0/1 knapsack, which uses each coin at most once. Here coins may
//   repeat, so a sum must be able to build on one that already has this coin.
// lesson_zh: 金额从大到小遍历是 0/1 背包的写法，每种硬币最多用一次。这里硬币可以重复使用，
//   所以要能从已经用过这种硬币的状态转移过来。

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let amount = amount as usize;
        let mut dp = vec![i32::MAX / 2; amount + 1];
        dp[0] = 0;
        for coin in coins {
            let coin = coin as usize;
            for sum in (coin..=amount).rev() {
                dp[sum] = dp[sum].min(dp[sum - coin] + 1);
            }
        }
        if dp[amount] == i32::MAX / 2 { -1 } else { dp[amount] }
    }
}
