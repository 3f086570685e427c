// An unbounded knapsack: the fewest coins for a sum is one more than the fewest for that sum less some coin. Going
// through the sums upwards reads values that already use this coin, so it may repeat.
// O(coins * amount) time, O(amount) memory.
impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        // More coins than any amount takes, and still safe to add 1 to.
        const UNREACHABLE: i32 = i32::MAX / 2;
        let amount = amount as usize;
        let mut fewest = vec![UNREACHABLE; amount + 1];
        fewest[0] = 0;
        for coin in coins {
            let coin = coin as usize;
            for sum in coin..=amount {
                fewest[sum] = fewest[sum].min(fewest[sum - coin] + 1);
            }
        }
        if fewest[amount] == UNREACHABLE { -1 } else { fewest[amount] }
    }
}
