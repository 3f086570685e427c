// Takes candidates in random order, passing over any that would bring the ways up to 150.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let largest = (3 * size + 2).min(40) as i32;
    let target = rng.int(1, largest);
    let mut pool: Vec<i32> = (2..=largest).collect();
    rng.shuffle(&mut pool);
    let mut candidates = Vec::new();
    let mut ways = [0; 41];
    ways[0] = 1;
    for candidate in pool.into_iter().take(size.clamp(1, 30)) {
        let mut with_it = ways;
        for sum in candidate as usize..ways.len() {
            with_it[sum] += with_it[sum - candidate as usize];
        }
        if with_it[target as usize] < 150 {
            ways = with_it;
            candidates.push(candidate);
        }
    }
    (candidates, target)
}
