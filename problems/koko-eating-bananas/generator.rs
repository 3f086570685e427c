// The hours are close to what some speed needs, since that is where rounding and overflow show.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let len = size.clamp(1, 10_000);
    let largest = if len <= 4 || rng.chance(0.8) { 3 * len as i32 } else { 1_000_000_000 };
    let piles: Vec<i32> = (0..len).map(|_| rng.int(1, largest)).collect();
    let speed = if rng.chance(0.5) { rng.int(1, 4) } else { rng.int(1, largest) };
    let hours: i64 = piles.iter().map(|pile| i64::from((pile + speed - 1) / speed)).sum();
    (piles, (hours + rng.long(-1, 1)).clamp(len as i64, 1_000_000_000) as i32)
}
