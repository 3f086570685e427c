// Random words share almost nothing, so most of these are an earlier word cut short or carried on.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<Json>>) {
    let (mut calls, mut arguments) = (vec!["Trie".to_owned()], vec![Vec::new()]);
    let kinds = [2, 3, 26][rng.index(3)];
    let mut words = vec![String::new()];
    for _ in 0..size.clamp(1, 30_000) {
        let mut word = words[rng.index(words.len())].clone();
        if rng.chance(0.3) {
            word.truncate(rng.index(word.len() + 1));
        }
        while word.is_empty() || (word.len() < 2000 && rng.chance(0.4)) {
            word.push(char::from(b'a' + rng.index(kinds) as u8));
        }
        calls.push(["insert", "insert", "search", "search", "startsWith"][rng.index(5)].to_owned());
        arguments.push(vec![Json::Str(word.clone())]);
        words.push(word);
    }
    (calls, arguments)
}
