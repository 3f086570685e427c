/// Digits, rich in 0, 1 and 2, whose number of readings fits in an `i32`.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let length = size.min(100);
    // Nearly all long strings of random digits have no reading, so most inputs keep their zeros legal.
    let stray_zeros = rng.chance(0.3);
    let mut digits = String::new();
    let (mut two_back, mut one_back, mut previous) = (0_i64, 1_i64, 0);
    while digits.len() < length {
        let digit = if rng.chance(0.5) { rng.int(0, 2) } else { rng.int(0, 9) };
        let alone = if digit != 0 { one_back } else { 0 };
        let paired = if (10..=26).contains(&(previous * 10 + digit)) { two_back } else { 0 };
        let readings = alone + paired;
        // Room for one more doubling is kept, so that some next digit is always allowed.
        let may_pair = digit == 1 || digit == 2;
        let most = i64::from(if may_pair { i32::MAX / 2 } else { i32::MAX });
        if readings > most || (readings == 0 && !stray_zeros) {
            continue;
        }
        digits.push(char::from(b'0' + digit as u8));
        (two_back, one_back, previous) = (one_back, readings, digit);
    }
    (digits,)
}
