impl Solution {
    pub fn sum_of_multiples(n: i32) -> i32 {
        let sum = |d: i32| {
            let count = n / d;
            d * count * (count + 1) / 2
        };
        sum(3) + sum(5) + sum(7) - sum(15) - sum(21) - sum(35) + sum(105)
    }
}
