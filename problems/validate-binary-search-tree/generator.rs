use std::collections::VecDeque;

// A random tree is almost never a search tree, so this builds one and often changes one value.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>,) {
    let len = size.clamp(1, 10_000);
    let mut values: Vec<i32> = (0..len as i32).map(|rank| 2 * rank - len as i32).collect();
    if rng.chance(0.15) {
        values[0] = i32::MIN;
    }
    if rng.chance(0.15) {
        values[len - 1] = i32::MAX;
    }
    if rng.chance(0.5) {
        values[rng.index(len)] = values[rng.index(len)].saturating_add(rng.int(-1, 1));
    }
    let lean = [0.0, 0.5, 1.0][rng.index(3)];
    let mut tree = Vec::new();
    let mut subtrees = VecDeque::from([&values[..]]);
    while let Some(subtree) = subtrees.pop_front() {
        if subtree.is_empty() {
            tree.push(None);
            continue;
        }
        let root = if rng.chance(lean) { rng.index(2) * (subtree.len() - 1) } else { rng.index(subtree.len()) };
        tree.push(Some(subtree[root]));
        subtrees.extend([&subtree[..root], &subtree[root + 1..]]);
    }
    while tree.pop_if(|place| place.is_none()).is_some() {}
    (tree,)
}
