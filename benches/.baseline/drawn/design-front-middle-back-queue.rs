use std::collections::VecDeque;

struct FrontMiddleBackQueue {
    items: VecDeque<i32>,
}

impl FrontMiddleBackQueue {
    fn new() -> Self {
        Self { items: VecDeque::new() }
    }

    fn push_front(&mut self, val: i32) {
        self.items.push_front(val);
    }

    fn push_middle(&mut self, val: i32) {
        self.items.insert(self.items.len() / 2, val);
    }

    fn push_back(&mut self, val: i32) {
        self.items.push_back(val);
    }

    fn pop_front(&mut self) -> i32 {
        self.items.pop_front().unwrap_or(-1)
    }

    fn pop_middle(&mut self) -> i32 {
        self.items.remove(self.items.len().saturating_sub(1) / 2).unwrap_or(-1)
    }

    fn pop_back(&mut self) -> i32 {
        self.items.pop_back().unwrap_or(-1)
    }
}
