pub struct MountainArray {
    values: Vec<i32>,
    gets: std::cell::Cell<u32>,
}

impl MountainArray {
    #[track_caller]
    pub fn get(&self, index: i32) -> i32 {
        self.gets.set(self.gets.get() + 1);
        if self.gets.get() > 100 {
            ojay_runtime::exceed_budget("get", 100);
        }
        self.values[index as usize]
    }

    pub fn length(&self) -> i32 {
        self.values.len() as i32
    }
}

pub fn ojay_hidden(call: &mut ojay_runtime::Call, solve: fn(i32, &MountainArray) -> i32) {
    let mountain = MountainArray { values: call.arg(), gets: Default::default() };
    let target = call.arg();
    call.start();
    let answer = solve(target, &mountain);
    call.stop();
    call.answer(&answer);
}
