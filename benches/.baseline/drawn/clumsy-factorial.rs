impl Solution {
    pub fn clumsy(n: i32) -> i32 {
        let mut stack = vec![n];
        for (step, x) in (1..n).rev().enumerate() {
            let top = stack.last_mut().unwrap();
            match step % 4 {
                0 => *top *= x,
                1 => *top /= x,
                2 => stack.push(x),
                _ => stack.push(-x),
            }
        }
        stack.iter().sum()
    }
}
