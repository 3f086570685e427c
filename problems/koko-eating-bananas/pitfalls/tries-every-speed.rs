// verdict: TLE
// lesson: The answer can be a billion, and each try reads every pile. If one speed is too slow, so is every speed
//   below it: use that to skip most of them.
// lesson_zh: 答案可以大到十亿，而每试一个速度都要扫一遍所有的堆。某个速度太慢，比它小的就都太慢，利用这一点可以跳过绝大多数速度。

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|pile| i64::from((pile + speed - 1) / speed)).sum::<i64>();
        let mut speed = 1;
        while hours(speed) > i64::from(h) {
            speed += 1;
        }
        speed
    }
}
