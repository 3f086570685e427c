use std::collections::BTreeSet;

// Draws different values, and doubles all but one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let kinds = size.div_ceil(2).clamp(1, 15_000);
    let span = if rng.chance(0.7) { kinds as i32 + 1 } else { 30_000 };
    let mut values = BTreeSet::new();
    while values.len() < kinds {
        values.insert(rng.int(-span, span));
    }
    let mut nums = Vec::from_iter(values).repeat(2);
    nums.swap_remove(rng.index(kinds));
    rng.shuffle(&mut nums);
    (nums,)
}
