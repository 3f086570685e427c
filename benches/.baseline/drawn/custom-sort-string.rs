impl Solution {
    pub fn custom_sort_string(order: String, s: String) -> String {
        let mut counts = [0; 26];
        for b in s.bytes() {
            counts[(b - b'a') as usize] += 1;
        }
        let mut answer = String::new();
        for b in order.bytes().chain(b'a'..=b'z') {
            let count = std::mem::take(&mut counts[(b - b'a') as usize]);
            answer.extend(std::iter::repeat_n(b as char, count));
        }
        answer
    }
}
