use std::collections::BTreeMap;

// Draws the numbers, then picks a k at which the ranking has no tie.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let len = size.clamp(1, 100_000);
    let span = if rng.chance(0.1) { 10_000 } else { rng.int(0, (len as i32 / 2).min(10_000)) };
    let nums: Vec<i32> = (0..len).map(|_| rng.int(-span, span)).collect();
    let mut count_of = BTreeMap::new();
    for &number in &nums {
        *count_of.entry(number).or_insert(0) += 1;
    }
    let mut counts: Vec<usize> = count_of.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let untied: Vec<usize> = (1..=counts.len()).filter(|&k| counts.get(k) != Some(&counts[k - 1])).collect();
    (nums, untied[rng.index(untied.len())] as i32)
}
