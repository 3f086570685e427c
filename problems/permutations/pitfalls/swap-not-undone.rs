// verdict: WA
// lesson: The deeper calls leave the array shuffled, so the loop picks some numbers twice and others never. Undo
//   each choice before making the next.
// lesson_zh: 更深的递归把数组打乱了却没有还原，循环里有的数被选了两次，有的一次也没选到。做下一个选择之前，先撤销上一个。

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
        arrange(nums, placed + 1, found);
    }
}
