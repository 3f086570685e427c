use std::collections::HashSet;

// Plants one pair, then adds only numbers that complete no second pair.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let len = size.clamp(2, 10_000);
    let span = if rng.chance(0.7) { len as i32 + 2 } else { 1_000_000_000 };
    let target = rng.int(-span, span);
    let first =
        if rng.chance(0.2) { target / 2 } else { rng.int((target - span).max(-span), (target + span).min(span)) };
    let mut nums = vec![first, target - first];
    let mut seen: HashSet<i32> = nums.iter().copied().collect();
    while nums.len() < len {
        let number = if rng.chance(0.1) { [-span, 0, target / 2, span][rng.index(4)] } else { rng.int(-span, span) };
        if !seen.contains(&(target - number)) {
            seen.insert(number);
            nums.push(number);
        }
    }
    rng.shuffle(&mut nums);
    (nums, target)
}
