// verdict: WA
// lesson: The second stack grows only at a new minimum, but shrinks at every pop. It should lose its top only when
//   that very value leaves.
// lesson_zh: 辅助栈只在出现新的最小值时才入栈，却每次都跟着出栈。只有弹出的正是那个最小值时，它才该出栈。

struct MinStack {
    values: Vec<i32>,
    minimums: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        MinStack { values: Vec::new(), minimums: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        if self.minimums.last().is_none_or(|&least| val <= least) {
            self.minimums.push(val);
        }
    }

    fn pop(&mut self) {
        self.values.pop();
        self.minimums.pop();
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        self.minimums.last().copied().unwrap_or(i32::MAX)
    }
}
