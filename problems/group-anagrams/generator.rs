// Random words are seldom anagrams, so these use a few neighbouring letters, and some reshuffle an earlier word.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    let kinds = rng.int(1, size.clamp(2, 26) as i32) as usize;
    let first = b'a' + rng.index(27 - kinds) as u8;
    let longest = if rng.chance(0.5) { size.min(100) } else { 3 };
    let mut words: Vec<Vec<u8>> = Vec::new();
    for _ in 0..size.min(10_000) {
        let mut word = if !words.is_empty() && rng.chance(0.3) {
            words[rng.index(words.len())].clone()
        } else {
            (0..rng.index(longest + 1)).map(|_| first + rng.index(kinds) as u8).collect()
        };
        rng.shuffle(&mut word);
        words.push(word);
    }
    // Counts of one digit beside counts of two.
    if size >= 12 && rng.chance(0.3) {
        let many = rng.int(11, 19) as usize;
        words[0] = [vec![b'a'; 1], vec![b'b'; many]].concat();
        words[1] = [vec![b'a'; 11], vec![b'b'; many - 10]].concat();
    }
    (words.into_iter().map(|word| word.into_iter().map(char::from).collect()).collect(),)
}
