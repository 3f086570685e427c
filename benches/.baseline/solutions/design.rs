struct MinStack {
    minimums: Vec<i32>,
}

impl MinStack {
    pub fn new() -> Self {
        MinStack { minimums: vec![i32::MAX] }
    }

    fn push(&mut self, val: i32) {
        self.minimums.push(val.min(self.get_min()));
    }

    fn pop(&mut self) {
        self.minimums.pop();
    }

    fn get_min(&self) -> i32 {
        self.minimums[self.minimums.len() - 1]
    }
}
