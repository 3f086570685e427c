// verdict: WA
// lesson: A day of the same temperature does not end the wait. Check whether the comparison that pops the stack
//   should be strict.
// lesson_zh: 气温相同不算更高，等待不该就此结束。想清楚出栈的条件要不要带等号。

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] <= temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
