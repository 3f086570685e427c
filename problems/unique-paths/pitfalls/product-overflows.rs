// verdict: WA
// lesson: The answer fits in an i32, but the product just before each division is up to k times larger. A promise
//   about the result says nothing about the steps on the way: use a wider type for them.
// lesson_zh: 答案放得进 i32，但每次做除法之前的乘积最多是它的 k 倍。题目只保证结果不溢出，没有保证中间值，
//   中间计算要用更宽的类型。

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut routes = 1;
        for k in 1..m.min(n) {
            routes = routes * (m.max(n) - 1 + k) / k;
        }
        routes
    }
}
