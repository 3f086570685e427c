/// A board with at most 2 * 10^9 routes.
fn generate(rng: &mut Rng, size: usize) -> (i32, i32) {
    let long = rng.int(1, size.min(100) as i32);
    let (mut widest, mut routes) = (1, 1_i64);
    while widest < long {
        routes = routes * i64::from(long - 1 + widest) / i64::from(widest);
        if routes > 2_000_000_000 {
            break;
        }
        widest += 1;
    }
    let short = if rng.chance(0.3) { widest } else { rng.int(1, widest) };
    if rng.chance(0.5) { (long, short) } else { (short, long) }
}
