// A tree of different values, from a chain to a full one, and two different nodes of it.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>, i32, i32) {
    let len = size.clamp(2, 100_000);
    let step = if rng.chance(0.8) { 1 } else { 1_000_000_000 / len as i32 };
    let mut values: Vec<i32> = (0..len as i32).map(|rank| (rank - len as i32 / 2) * step).collect();
    rng.shuffle(&mut values);
    let gaps = [0.0, 0.3, 0.5, 0.9][rng.index(4)];
    let mut tree = Vec::new();
    // The places that are still to be written. The last one must take a node, or the tree would end.
    let mut open = 1;
    for &value in &values {
        while open > 1 && rng.chance(gaps) {
            tree.push(None);
            open -= 1;
        }
        tree.push(Some(value));
        open += 1;
    }
    let p = rng.index(len);
    let q = (p + 1 + rng.index(len - 1)) % len;
    (tree, values[p], values[q])
}
