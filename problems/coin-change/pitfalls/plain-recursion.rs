// verdict: TLE
// lesson: Trying every coin at every step walks every order of every handful. What is left to pay is all that
//   matters, and it has at most 10,001 values: solve each once.
// lesson_zh: 每一步都把所有面值试一遍，等于枚举了每种凑法的每种顺序。真正有用的只是还差多少钱，
//   它最多有 10001 种取值，每种算一次即可。

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        Self::fewest(&coins, amount).unwrap_or(-1)
    }

    fn fewest(coins: &[i32], amount: i32) -> Option<i32> {
        if amount == 0 {
            return Some(0);
        }
        let usable = coins.iter().filter(|&&coin| coin <= amount);
        usable.filter_map(|coin| Self::fewest(coins, amount - coin)).min().map(|count| count + 1)
    }
}
