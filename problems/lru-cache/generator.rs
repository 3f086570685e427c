// The keys only just outnumber the places, so that hits, updates and evictions are all common.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<Json>>) {
    let capacity = rng.long(1, (size as i64 / 4).clamp(2, 3000));
    let (mut calls, mut arguments) = (vec!["LRUCache".to_owned()], vec![vec![Json::Int(capacity)]]);
    let largest_value = if rng.chance(0.8) { 9 } else { 100_000 };
    for _ in 0..size.clamp(1, 200_000) {
        let key = Json::Int(rng.long(0, capacity + capacity / 2));
        if rng.chance(0.4) {
            calls.push("get".to_owned());
            arguments.push(vec![key]);
        } else {
            calls.push("put".to_owned());
            arguments.push(vec![key, Json::Int(rng.long(0, largest_value))]);
        }
    }
    (calls, arguments)
}
