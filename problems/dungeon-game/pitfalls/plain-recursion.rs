// verdict: TLE
// lesson: The recurrence is right, but each room is worked out again for every route that leads to it, and the routes
//   multiply exponentially. What a room needs depends only on the room: keep it in a table.
// lesson_zh: 递推关系是对的，但每条通往某个房间的路线都会把它重算一遍，而路线数是指数级的。
//   一个房间需要多少血只取决于它的位置，用表存下来即可。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        Self::need(&dungeon, 0, 0)
    }

    fn need(dungeon: &[Vec<i32>], i: usize, j: usize) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        if i == m || j == n {
            return i32::MAX;
        }
        if i == m - 1 && j == n - 1 {
            return (1 - dungeon[i][j]).max(1);
        }
        let next = Self::need(dungeon, i + 1, j).min(Self::need(dungeon, i, j + 1));
        (next - dungeon[i][j]).max(1)
    }
}
