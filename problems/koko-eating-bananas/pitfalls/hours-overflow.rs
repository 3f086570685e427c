// verdict: WA
// lesson: At a low speed the hours add up to more than an i32 holds, wrap to a negative number, and seem to be
//   within the limit. Estimate the largest sum before choosing its type.
// lesson_zh: 速度很小时，总小时数会超出 i32，溢出成负数，看上去反而没有超时。选类型之前先估一下和最大能到多少。

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low <= high {
            let middle = low + (high - low) / 2;
            let mut hours = 0;
            for pile in &piles {
                hours += (pile + middle - 1) / middle;
            }
            if hours <= h {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
