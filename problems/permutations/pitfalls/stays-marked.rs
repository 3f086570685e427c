// verdict: WA
// lesson: The number is taken off the path but stays marked as used, so no later branch can have it. Backtracking
//   must undo everything that the choice did.
// lesson_zh: 数从路径里弹出了，“已使用”的标记却没清掉，后面的分支再也选不到它。回溯要撤销这次选择做过的每一件事。

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut found);
        found
    }
}

fn extend(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        found.push(path.clone());
    }
    for (index, &number) in nums.iter().enumerate() {
        if !used[index] {
            used[index] = true;
            path.push(number);
            extend(nums, used, path, found);
            path.pop();
        }
    }
}
