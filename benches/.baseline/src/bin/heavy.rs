struct Solution;

include!("../../solutions/heavy.rs");

fn main() {
    let answer = Solution::top_k_frequent(baseline::read(), baseline::read());
    println!("{}", serde_json::to_string(&answer).unwrap());
}
