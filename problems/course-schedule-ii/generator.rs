use std::collections::BTreeSet;

// Random pairs nearly always make a cycle. These follow a hidden order, and only sometimes does one go against it.
fn generate(rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let count = size.clamp(1, 2000);
    let mut order: Vec<i32> = (0..count as i32).collect();
    rng.shuffle(&mut order);
    let reach = if rng.chance(0.5) { 3 } else { count };
    let mut pairs = BTreeSet::new();
    for _ in 0..rng.index(3 * (count - 1) + 1) {
        let later = 1 + rng.index(count - 1);
        let earlier = later - 1 - rng.index(later.min(reach));
        let (a, b) = if rng.chance(0.3 / count as f64) { (earlier, later) } else { (later, earlier) };
        pairs.insert(vec![order[a], order[b]]);
    }
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    rng.shuffle(&mut pairs);
    (count as i32, pairs)
}
