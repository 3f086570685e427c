// Follows the height of the stack, so that an empty one only gets a push.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<Json>>) {
    let (mut calls, mut arguments) = (vec!["MinStack".to_owned()], vec![Vec::new()]);
    let (low, high) = [(0, 1), (-5, 5), (-1000, 1000), (i32::MIN, i32::MAX)][rng.index(4)];
    let mut height = 0;
    for _ in 0..size.clamp(1, 30_000) {
        let call = if height == 0 || rng.chance(0.4) {
            "push"
        } else {
            ["pop", "pop", "top", "getMin", "getMin"][rng.index(5)]
        };
        let value = if rng.chance(0.2) { [low, high][rng.index(2)] } else { rng.int(low, high) };
        height += i32::from(call == "push") - i32::from(call == "pop");
        calls.push(call.to_owned());
        arguments.push(if call == "push" { vec![Json::Int(value.into())] } else { Vec::new() });
    }
    (calls, arguments)
}
