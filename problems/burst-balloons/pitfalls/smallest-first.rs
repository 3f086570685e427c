// verdict: WA
// lesson: Saving the big numbers for later sounds right, but a small balloon at the end of the row scores little, and
//   is worth more as a neighbour than the 1 that replaces it. No local rule gives the order: compare the choices over
//   ranges.
// lesson_zh: 把大数留到后面听起来有道理，但两端的小气球戳了得分很低，留着当邻居却比顶替它的 1 更值钱。
//   没有哪条局部规则能定出顺序，要按区间比较所有选择。

impl Solution {
    pub fn max_coins(mut nums: Vec<i32>) -> i32 {
        let mut total = 0;
        while let Some(i) = (0..nums.len()).min_by_key(|&i| nums[i]) {
            total += nums[i.saturating_sub(1)..nums.len().min(i + 2)].iter().product::<i32>();
            nums.remove(i);
        }
        total
    }
}
