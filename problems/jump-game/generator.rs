// Long jumps make nearly every array easy, so most of these are short, with zeros to get stuck on.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let len = size.clamp(1, 10_000);
    let longest = [2, 3, 5, 12, len as i32, 100_000][rng.index(6)];
    let mut nums: Vec<i32> = (0..len).map(|_| rng.int(0, longest)).collect();
    // A wall that no jump passes.
    if rng.chance(0.2) {
        let wall = rng.index(len);
        for (index, jump) in nums[..=wall].iter_mut().enumerate() {
            *jump = (*jump).min((wall - index) as i32);
        }
    }
    (nums,)
}
