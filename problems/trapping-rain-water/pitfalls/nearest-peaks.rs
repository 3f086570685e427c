// verdict: WA
// lesson: The nearest peak is not always the wall: a small peak can lie under water between two taller ones. What
//   counts is the tallest column on each side, however far away.
// lesson_zh: 最近的峰不一定是挡水的墙：小峰可能整个淹没在两座更高的峰之间。起作用的是两侧各自最高的柱子，不管离得多远。

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut water = 0;
        for (index, &column) in height.iter().enumerate() {
            let (mut left, mut right) = (index, index);
            while left > 0 && height[left - 1] >= height[left] {
                left -= 1;
            }
            while right + 1 < height.len() && height[right + 1] >= height[right] {
                right += 1;
            }
            water += height[left].min(height[right]) - column;
        }
        water
    }
}
