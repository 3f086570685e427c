// verdict: TLE
// lesson: In a long spell with no warmer day, every day scans all the rest: five billion steps. Turn it round, and
//   let each new day answer the days that are still waiting.
// lesson_zh: 气温长期不升高时，每一天都要把后面扫完，总共五十亿步。反过来想：让新的一天去回答那些还在等待的日子。

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        for day in 0..temperatures.len() {
            for later in day + 1..temperatures.len() {
                if temperatures[later] > temperatures[day] {
                    waits[day] = (later - day) as i32;
                    break;
                }
            }
        }
        waits
    }
}
