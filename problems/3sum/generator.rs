// A narrow range gives repeats and many triplets. Long arrays get a wide or a tiny one, which keeps the answer short.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let len = size.clamp(3, 3000);
    let span = if rng.chance(0.3) { 100_000 } else { rng.int(0, len.min(60) as i32) };
    let number = |_| if rng.chance(0.05) { [-span, 0, span][rng.index(3)] } else { rng.int(-span, span) };
    ((0..len).map(number).collect(),)
}
