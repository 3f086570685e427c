impl Solution {
    pub fn act(n: i32) -> i32 {
        use std::hint::black_box;
        match n {
            1 => loop {
                black_box(n);
            },
            2 => drop(black_box(vec![1_u8; 40 << 20])),
            3 => loop {
                black_box(vec![1_u8; 1 << 20]).leak();
            },
            4 => return black_box(Self::act(black_box(n))) + 1,
            5 => return 1 / black_box(0),
            6 => assert!(std::env::var_os("SECRET").is_none()),
            _ => {}
        }
        n
    }
}
