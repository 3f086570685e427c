use serde_json::Value;

include!("../../solutions/design.rs");

#[expect(clippy::unit_arg, reason = "a method without a result gives null")]
fn main() {
    let (calls, arguments): (Vec<String>, Vec<Vec<Value>>) = (baseline::read(), baseline::read());
    let mut stack = MinStack::new();
    let mut results = vec![Value::Null];
    for (call, arguments) in calls.iter().zip(arguments).skip(1) {
        results.push(match call.as_str() {
            "push" => stack.push(serde_json::from_value(arguments[0].clone()).unwrap()).into(),
            "pop" => stack.pop().into(),
            _ => stack.get_min().into(),
        });
    }
    println!("{}", serde_json::to_string(&results).unwrap());
}
