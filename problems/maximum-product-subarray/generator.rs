/// Items from -10 to 10, with the product of every stretch within an `i32`.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let zeros = [0.0, 0.02, 0.2][rng.index(3)];
    // The size of the product since the last zero, which no stretch in between can pass.
    let mut magnitude = 1_i32;
    let mut nums = Vec::new();
    for _ in 0..size.min(20_000) {
        let mut factor = if rng.chance(zeros) { 0 } else { rng.int(1, 10) };
        match magnitude.checked_mul(factor) {
            Some(product) => magnitude = product.max(1),
            None => factor = 1,
        }
        nums.push(if rng.chance(0.5) { -factor } else { factor });
    }
    (nums,)
}
