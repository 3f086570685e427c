// Water over a column rises to the lower of the tallest walls on its two sides. Close in from both ends, always
// taking the lower end: the other end is a wall at least as tall as any column taken so far, so the tallest of
// those is the water level.
// O(n) time, O(1) space.

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut level, mut water) = (0, 0);
        while left < right {
            let lower = height[left].min(height[right]);
            level = level.max(lower);
            water += level - lower;
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        water
    }
}
