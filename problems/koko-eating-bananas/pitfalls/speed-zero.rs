// verdict: RE
// lesson: A range that starts at 0 ends up trying a speed of 0 whenever 1 is enough. Start from the least answer
//   that makes sense.
// lesson_zh: 下界取 0 的话，只要速度 1 就够用，二分最后就会试到速度 0，发生除零。下界应该是有意义的最小答案。

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|pile| i64::from((pile + speed - 1) / speed)).sum::<i64>();
        let (mut low, mut high) = (0, *piles.iter().max().expect("there is a pile"));
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
