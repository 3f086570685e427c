// What lies under a value cannot change while that value is on the stack. So store with each value the minimum at
// the time of its push, and a pop uncovers the earlier minimum by itself.
// O(1) time for each call, O(n) space.

struct MinStack {
    entries: Vec<Entry>,
}

struct Entry {
    value: i32,
    least: i32,
}

impl MinStack {
    fn new() -> Self {
        MinStack { entries: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |below| below.least.min(val));
        self.entries.push(Entry { value: val, least });
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").value
    }

    fn get_min(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").least
    }
}
