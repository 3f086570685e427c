// Of all rising subsequences of one length, only the one with the smallest last item matters: it is the easiest to
// extend. `tails[k]` is that item for length k + 1. The tails rise, so binary search finds the one that a new item
// improves, or shows that it extends the longest.
// O(n log n) time, O(n) memory.
impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for item in nums {
            let k = tails.partition_point(|&tail| tail < item);
            match tails.get_mut(k) {
                Some(tail) => *tail = item,
                None => tails.push(item),
            }
        }
        tails.len() as i32
    }
}
