use std::collections::BTreeMap;

impl Solution {
    pub fn count_of_atoms(formula: String) -> String {
        let bytes = formula.as_bytes();
        let mut stack: Vec<BTreeMap<&str, i64>> = vec![BTreeMap::new()];
        let mut i = 0;
        while i < bytes.len() {
            let start = i;
            i += 1;
            match bytes[start] {
                b'(' => stack.push(BTreeMap::new()),
                b')' => {
                    let times = Self::number(bytes, &mut i);
                    let group = stack.pop().unwrap();
                    let top = stack.last_mut().unwrap();
                    for (name, count) in group {
                        *top.entry(name).or_insert(0) += count * times;
                    }
                }
                _ => {
                    while i < bytes.len() && bytes[i].is_ascii_lowercase() {
                        i += 1;
                    }
                    let name = &formula[start..i];
                    *stack.last_mut().unwrap().entry(name).or_insert(0) += Self::number(bytes, &mut i);
                }
            }
        }
        let mut answer = String::new();
        for (name, &count) in &stack[0] {
            answer.push_str(name);
            if count > 1 {
                answer.push_str(&count.to_string());
            }
        }
        answer
    }

    fn number(bytes: &[u8], i: &mut usize) -> i64 {
        let mut value = 0;
        while *i < bytes.len() && bytes[*i].is_ascii_digit() {
            value = value * 10 + (bytes[*i] - b'0') as i64;
            *i += 1;
        }
        value.max(1)
    }
}
