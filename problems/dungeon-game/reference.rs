// Going forwards, a route has two merits (health in hand, and its worst dip) and neither decides alone. Going
// backwards there is one: the health needed on entering a room. It is what the easier next room needs, less what
// this room gives, and never under 1. Until it is overwritten, `need[j]` still belongs to the room below.
// O(mn) time, O(n) memory.
impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let n = dungeon[0].len();
        let mut need = vec![i32::MAX; n];
        // The one way out: below the princess, alive.
        need[n - 1] = 1;
        for row in dungeon.iter().rev() {
            let mut right = i32::MAX;
            for (below, room) in need.iter_mut().zip(row).rev() {
                right = (right.min(*below) - room).max(1);
                *below = right;
            }
        }
        need[0]
    }
}
