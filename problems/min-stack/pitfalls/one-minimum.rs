// verdict: WA
// lesson: One variable cannot go back: when the minimum is popped, it still reports the value that has gone. The
//   earlier minimums must be kept too.
// lesson_zh: 只用一个变量是退不回去的：最小值被弹出后，它报告的还是那个已经不在的值。之前的最小值也得留着。

struct MinStack {
    values: Vec<i32>,
    least: i32,
}

impl MinStack {
    fn new() -> Self {
        MinStack { values: Vec::new(), least: i32::MAX }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        self.least = self.least.min(val);
    }

    fn pop(&mut self) {
        self.values.pop();
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        self.least
    }
}
