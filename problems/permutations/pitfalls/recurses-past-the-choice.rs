// verdict: WA
// lesson: The next call should fill the next place, wherever the chosen number came from. Going on from the choice
//   is the pattern for combinations, and skips places here.
// lesson_zh: 下一层该填的是下一个位置，和选中的数来自哪里无关。从所选下标之后继续是组合的写法，用在这里会跳过一些位置。

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut nums, mut found) = (nums, Vec::new());
        arrange(&mut nums, 0, &mut found);
        found
    }
}

fn arrange(nums: &mut [i32], placed: usize, found: &mut Vec<Vec<i32>>) {
    if placed == nums.len() {
        found.push(nums.to_vec());
    }
    for choice in placed..nums.len() {
        nums.swap(placed, choice);
        arrange(nums, choice + 1, found);
        nums.swap(placed, choice);
    }
}
