/// A board with rocks, on which no square is reached by more than 2 * 10^9 routes.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let most = size.min(100);
    let mut side = || if rng.chance(0.5) { most } else { 1 + rng.index(most) };
    let (m, n) = (side(), side());
    let rocks = [0.02, 0.1, 0.25][rng.index(3)];
    // On half the boards one random route is kept clear, or few large ones would have any.
    let mut clear = vec![vec![false; n]; m];
    if rng.chance(0.5) {
        let mut moves = [vec![(1, 0); m - 1], vec![(0, 1); n - 1]].concat();
        rng.shuffle(&mut moves);
        let (mut i, mut j) = (0, 0);
        clear[0][0] = true;
        for (down, right) in moves {
            (i, j) = (i + down, j + right);
            clear[i][j] = true;
        }
    }
    let mut board = vec![vec![0; n]; m];
    let mut routes = vec![0_i64; n + 1];
    routes[1] = 1;
    for (row, clear) in board.iter_mut().zip(&clear) {
        for (j, square) in row.iter_mut().enumerate() {
            routes[j + 1] += routes[j];
            // Squares off the clear route give way long before the limit, which leaves room for it.
            let most = if clear[j] { 2_000_000_000 } else { 5_000_000 };
            if routes[j + 1] > most || (!clear[j] && rng.chance(rocks)) {
                *square = 1;
                routes[j + 1] = 0;
            }
        }
    }
    (board,)
}
