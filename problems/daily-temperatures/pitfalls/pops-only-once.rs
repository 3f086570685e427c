// verdict: WA
// lesson: One warm day can end the wait of many earlier days, but only the latest of them is answered here.
// lesson_zh: 一个暖和的日子可以同时结束前面好几天的等待，这里却只处理了最近的那一天。

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            if let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
