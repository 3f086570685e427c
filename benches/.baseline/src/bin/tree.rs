struct Solution;
use baseline::TreeNode;

include!("../../solutions/tree.rs");

fn main() {
    let answer = Solution::level_sums(baseline::read_tree());
    println!("{}", serde_json::to_string(&answer).unwrap());
}
