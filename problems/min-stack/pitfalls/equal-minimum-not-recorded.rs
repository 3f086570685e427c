// verdict: WA
// lesson: A second copy of the minimum is not recorded, yet popping it removes the record of the first. Pushes and
//   pops must treat equal values alike.
// lesson_zh: 和最小值相等的数入栈时没有记录，出栈时却把前一个的记录带走了。对相等的值，入栈和出栈的处理要一致。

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
        if self.minimums.last().is_none_or(|&least| val < least) {
            self.minimums.push(val);
        }
    }

    fn pop(&mut self) {
        if self.values.pop() == self.minimums.last().copied() {
            self.minimums.pop();
        }
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        self.minimums.last().copied().unwrap_or(i32::MAX)
    }
}
