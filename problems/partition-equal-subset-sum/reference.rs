// The pans balance if some stones weigh exactly half the total: a 0/1 knapsack. `reachable[w]` says whether the
// stones so far can weigh w. Going through the weights downwards reads only values from before this stone, so it
// is used at most once.
// O(n * total) time, O(total) memory.
impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for stone in nums {
            let stone = stone as usize;
            for weight in (stone..=half).rev() {
                reachable[weight] |= reachable[weight - stone];
            }
        }
        reachable[half]
    }
}
