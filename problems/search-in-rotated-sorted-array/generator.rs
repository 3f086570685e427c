// Different numbers in ascending order, rotated. The target is usually one of them.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let len = size.clamp(1, 5000);
    let span = if rng.chance(0.9) { len as i32 } else { 10_000 };
    let mut nums: Vec<i32> = (-span..=span).collect();
    rng.shuffle(&mut nums);
    nums.truncate(len);
    nums.sort_unstable();
    nums.rotate_left(rng.index(len));
    let target = if rng.chance(0.7) { nums[rng.index(len)] } else { rng.int(-span, span) };
    (nums, target)
}
