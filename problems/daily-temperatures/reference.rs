// Keep the days that still wait on a stack. Their temperatures never rise toward the top, so a new day answers
// some days on top and none below. Each day is pushed once and popped at most once.
// O(n) time, O(n) space.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
