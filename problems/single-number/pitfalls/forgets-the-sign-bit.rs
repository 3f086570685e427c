// verdict: WA
// lesson: Counting the ones in each bit works, but an i32 has 32 bits, and a negative number needs the last of them.
// lesson_zh: 逐位统计 1 的个数是可行的，但 i32 有 32 位，负数少不了最高的那一位。

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut single = 0;
        for bit in 0..31 {
            let ones = nums.iter().filter(|&&number| (number >> bit) & 1 == 1).count();
            single |= (ones as i32 % 2) << bit;
        }
        single
    }
}
