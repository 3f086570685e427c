// verdict: WA
// lesson: Adding 1 to the quotient is not rounding up: a pile that divides exactly needs no extra hour.
// lesson_zh: 商加 1 不等于向上取整：正好整除的那一堆不需要多花一个小时。

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|pile| i64::from(pile / speed + 1)).sum::<i64>();
        let (mut low, mut high) = (1, *piles.iter().max().expect("there is a pile"));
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
