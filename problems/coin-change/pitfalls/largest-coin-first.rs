// verdict: WA
// lesson: Taking the largest coin that fits works for real currencies, which are designed for it. With other values
//   it can use too many coins, or leave a remainder that nothing pays. Any coin might be the last one: try each.
// lesson_zh: 现实中的货币面值是特意设计过的，先用大面值才总是最优。换一组面值，这样做可能多用硬币，
//   也可能剩下凑不出的零头。每种硬币都可能是最后一枚，都要试。

impl Solution {
    pub fn coin_change(mut coins: Vec<i32>, amount: i32) -> i32 {
        coins.sort_unstable();
        let (mut left, mut count) = (amount, 0);
        for coin in coins.into_iter().rev() {
            count += left / coin;
            left %= coin;
        }
        if left == 0 { count } else { -1 }
    }
}
