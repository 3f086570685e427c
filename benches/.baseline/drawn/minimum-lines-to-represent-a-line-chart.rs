impl Solution {
    pub fn minimum_lines(mut stock_prices: Vec<Vec<i32>>) -> i32 {
        if stock_prices.len() == 1 {
            return 0;
        }
        stock_prices.sort_unstable_by_key(|point| point[0]);
        let mut lines = 1;
        for w in stock_prices.windows(3) {
            let (dx1, dy1) = ((w[1][0] - w[0][0]) as i64, (w[1][1] - w[0][1]) as i64);
            let (dx2, dy2) = ((w[2][0] - w[1][0]) as i64, (w[2][1] - w[1][1]) as i64);
            if dy1 * dx2 != dy2 * dx1 {
                lines += 1;
            }
        }
        lines
    }
}
