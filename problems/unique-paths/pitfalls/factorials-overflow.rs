// verdict: WA
// lesson: The formula is right, but 21! already passes 64 bits, long before the answer is large. Multiply and divide
//   in turn, so that no value in between is much bigger than the result.
// lesson_zh: 公式没错，但 21! 就已经超出 64 位，那时答案还很小。应该边乘边除，让中间结果不比答案大太多。

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let factorial = |k: i32| (1..=i64::from(k)).product::<i64>();
        let routes = factorial(m + n - 2).checked_div(factorial(m - 1) * factorial(n - 1));
        routes.unwrap_or(0) as i32
    }
}
