// verdict: WA
// lesson: This fills up to the tallest column on the left, even where nothing on the right holds the water in. The
//   lower of the two sides sets the level.
// lesson_zh: 这里总是把水加到左边最高的柱子那么高，哪怕右边根本挡不住。水位由两侧中较矮的一侧决定。

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut wall, mut water) = (0, 0);
        for column in height {
            wall = wall.max(column);
            water += wall - column;
        }
        water
    }
}
