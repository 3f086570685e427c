// Finding the speed is hard, but testing one is easy, and any speed above one that works also works. So search the
// answer itself by halving. Nothing is gained by eating faster than the largest pile.
// O(n log(largest pile)) time, O(1) space.

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        // A part of an hour counts as a whole one, and the total may not fit in an i32.
        let hours = |speed: i32| piles.iter().map(|pile| i64::from((pile + speed - 1) / speed)).sum::<i64>();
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
