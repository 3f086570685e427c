impl Solution {
    pub fn min_days(bloom_day: Vec<i32>, m: i32, k: i32) -> i32 {
        if m as i64 * k as i64 > bloom_day.len() as i64 {
            return -1;
        }
        let enough = |day: i32| {
            let mut bouquets = 0;
            let mut run = 0;
            for &bloom in &bloom_day {
                run = if bloom <= day { run + 1 } else { 0 };
                if run == k {
                    bouquets += 1;
                    run = 0;
                }
            }
            bouquets >= m
        };
        let mut low = *bloom_day.iter().min().unwrap();
        let mut high = *bloom_day.iter().max().unwrap();
        while low < high {
            let mid = low + (high - low) / 2;
            if enough(mid) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        low
    }
}
