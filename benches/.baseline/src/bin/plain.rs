struct Solution;

include!("../../solutions/plain.rs");

fn main() {
    let answer = Solution::calculate_minimum_hp(baseline::read());
    println!("{}", serde_json::to_string(&answer).unwrap());
}
