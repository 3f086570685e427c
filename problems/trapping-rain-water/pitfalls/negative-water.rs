// verdict: WA
// lesson: A column that is taller than the level around it adds a negative amount here. It holds no water, and
//   takes none from the others.
// lesson_zh: 柱子比周围的水位还高时，这里加上的是一个负数。这样的柱子只是存不住水，不会让别处的水变少。

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut tallest_after = vec![0; height.len()];
        for index in (1..height.len()).rev() {
            tallest_after[index - 1] = tallest_after[index].max(height[index]);
        }
        let (mut tallest_before, mut water) = (height[0], 0);
        for index in 1..height.len() - 1 {
            water += tallest_before.min(tallest_after[index]) - height[index];
            tallest_before = tallest_before.max(height[index]);
        }
        water
    }
}
