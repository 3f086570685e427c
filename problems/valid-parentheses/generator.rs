// Random brackets are almost never balanced, so this builds a balanced string and often spoils it in one place.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let mut unopened = size.div_ceil(2).clamp(1, 5000);
    let (mut brackets, mut awaited) = (Vec::new(), Vec::new());
    while unopened > 0 || !awaited.is_empty() {
        if unopened > 0 && (awaited.is_empty() || rng.chance(0.55)) {
            let (opener, closer) = [('(', ')'), ('[', ']'), ('{', '}')][rng.index(3)];
            brackets.push(opener);
            awaited.push(closer);
            unopened -= 1;
        } else {
            brackets.extend(awaited.pop());
        }
    }
    let at = rng.index(brackets.len());
    match rng.index(6) {
        0 => _ = brackets.remove(at),
        1 => brackets.swap(at, at.saturating_sub(1)),
        2 => brackets[at] = ['(', ')', '[', ']', '{', '}'][rng.index(6)],
        3 => brackets.truncate(at + 1),
        _ => {}
    }
    (brackets.into_iter().collect(),)
}
