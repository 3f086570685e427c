struct Solution;

include!("../../solutions/custom.rs");

fn main() {
    let answer = Solution::cheapest_per_group(baseline::read());
    println!("{}", serde_json::to_string(&answer).unwrap());
}
