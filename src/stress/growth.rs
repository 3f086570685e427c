//! Names the growth that fits a series of measurements, or none. Pure.
//!
//! A wrong name is worse than none, so the bands of slopes leave gaps between them, and a curve that
//! bends or scatters is not named.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    /// For time, logarithmic too.
    Constant,
    /// For time, with a logarithmic factor too: caches bend a curve by as much.
    Linear,
    Quadratic,
    Cubic,
    /// Or faster.
    Exponential,
}

impl Growth {
    pub fn formula(self) -> &'static str {
        match self {
            Growth::Constant => "O(1)",
            Growth::Linear => "O(n)",
            Growth::Quadratic => "O(n²)",
            Growth::Cubic => "O(n³)",
            Growth::Exponential => "O(cⁿ)",
        }
    }
}

/// A size, and what was measured there.
pub type Sample = (f64, f64);

/// Each power, with the slopes on a log-log plot that count as it.
const POWERS: [(Growth, f64, f64); 3] =
    [(Growth::Linear, 0.8, 1.27), (Growth::Quadratic, 1.68, 2.3), (Growth::Cubic, 2.7, 3.3)];
/// The largest sizes decide: those within this factor of the last.
const WINDOW: f64 = 10.0;
const LEAST_SAMPLES: usize = 4;

/// `samples` are seconds, by rising size.
pub fn of_time(samples: &[Sample]) -> Option<Growth> {
    // Reading the clock, and whatever the solution always does.
    let floor = samples.iter().map(|sample| sample.1).reduce(f64::min)?.max(1e-7);
    let &(largest, _) = samples.last()?;
    // A step for each item would have to show above the floor, even at a tenth of a nanosecond.
    if samples.iter().all(|sample| sample.1 < 4.0 * floor) && largest * 1e-10 > 8.0 * floor {
        return Some(Growth::Constant);
    }
    // Where time depends on the values, as with an early return, it scatters, and a longer stretch must tell.
    // Among small sizes, that would let a lower power show through.
    match rising(samples, floor, 2.0 * floor, WINDOW, 1.4) {
        None if largest >= 3000.0 => rising(samples, floor, 2.0 * floor, WINDOW * WINDOW, 2.2),
        found => found,
    }
}

/// `samples` are bytes, by rising size.
pub fn of_memory(samples: &[Sample]) -> Option<Growth> {
    let &(largest, last) = samples.last()?;
    let upper: Vec<_> = samples.iter().filter(|sample| sample.0 * WINDOW >= largest).collect();
    // Even a bit for each item would be more than this.
    if upper.len() >= LEAST_SAMPLES && upper.iter().all(|sample| (sample.1 - last).abs() <= largest / 16.0) {
        return Some(Growth::Constant);
    }
    // Collections double their room, so the curve is a staircase.
    let floor = samples[0].1;
    rising(samples, floor * 0.9, 2.0 * floor, WINDOW, 1.75)
}

/// `scatter` is the factor by which a sample may miss the fitted line.
fn rising(samples: &[Sample], floor: f64, least: f64, window: f64, scatter: f64) -> Option<Growth> {
    let &(largest, _) = samples.last()?;
    let clear = samples.iter().rev().take_while(|sample| sample.1 > least && sample.0 * window >= largest);
    let mut logs: Vec<Sample> = clear.map(|&(size, cost)| (size.ln(), (cost - floor).ln())).collect();
    logs.reverse();
    if logs.len() < LEAST_SAMPLES {
        return None;
    }
    let whole = Regression::fit(&logs);
    let lower = Regression::fit(&logs[..=logs.len() / 2]);
    let upper = Regression::fit(&logs[(logs.len() - 1) / 2..]);
    let first = logs[0];
    let last = logs[logs.len() - 1];

    // No power steepens without end, and on a semi-log plot an exponential is straight.
    let semi_log = Regression::fit(&logs.iter().map(|&(size, cost)| (size.exp(), cost)).collect::<Vec<_>>());
    let is_steep = upper.slope > 4.6 && upper.slope > 1.15 * lower.slope && last.1 - first.1 > 30_f64.ln();
    if is_steep && semi_log.worst_miss < 3_f64.ln() && logs.is_sorted_by(|a, b| a.1 < b.1) {
        return Some(Growth::Exponential);
    }
    // A higher power with a small factor shows at the top first.
    let slack = scatter.ln() / 3.0;
    let fits = |&(_, low, high): &(Growth, f64, f64)| {
        (low..=high).contains(&whole.slope) && (low - slack..=high + slack).contains(&upper.slope)
    };
    let is_straight = whole.worst_miss < scatter.ln() && last.0 - first.0 > (0.8 * window.sqrt()).ln();
    if !is_straight {
        return None;
    }
    POWERS.into_iter().find(fits).map(|(growth, ..)| growth)
}

/// A least-squares line.
struct Regression {
    slope: f64,
    worst_miss: f64,
}

impl Regression {
    fn fit(points: &[Sample]) -> Regression {
        let mean = |part: &dyn Fn(&Sample) -> f64| points.iter().map(part).sum::<f64>() / points.len() as f64;
        let x = mean(&|point| point.0);
        let y = mean(&|point| point.1);
        let slope = mean(&|point| (point.0 - x) * (point.1 - y)) / mean(&|point| (point.0 - x).powi(2));
        let misses = points.iter().map(|point| (point.1 - y - slope * (point.0 - x)).abs());
        Regression { slope, worst_miss: misses.fold(0.0, f64::max) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seconds for `steps` of a nanosecond each, with a floor, and noise of up to `noise` times more.
    fn timed(limit: f64, steps: impl Fn(f64) -> f64, noise: f64, rng: &mut fastrand::Rng) -> Vec<Sample> {
        let sizes = std::iter::successors(Some(1.0), |size: &f64| {
            Some(if limit < 40.0 { size + 1.0 } else { (size * 1.4).ceil() })
        });
        let time = |size| (size, (3e-7 + steps(size) * 1e-9) * (1.0 + noise * rng.f64()));
        sizes.take_while(|&size| size <= limit).map(time).collect()
    }

    type Curve = (Option<Growth>, f64, fn(f64) -> f64);

    const CURVES: [Curve; 9] = [
        (Some(Growth::Constant), 1e9, |n| 5.0 * n.log2()),
        (Some(Growth::Linear), 1e5, |n| n),
        (Some(Growth::Linear), 1e5, |n| n * n.log2()),
        (Some(Growth::Quadratic), 200.0, |n| 2.0 * n * n + 30.0 * n),
        (Some(Growth::Cubic), 300.0, |n| n.powi(3) / 6.0),
        (Some(Growth::Exponential), 28.0, f64::exp2),
        (None, 1e5, |n| n.powf(1.5)),
        (None, 39.0, |n| n.powi(5)),
        // Too quick to show above the floor.
        (None, 39.0, |n| n),
    ];

    #[test]
    fn each_growth_is_named_under_ordinary_noise() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (growth, limit, steps) in CURVES {
            for _ in 0..100 {
                assert_eq!(of_time(&timed(limit, steps, 0.15, &mut rng)), growth, "up to {limit}");
            }
        }
    }

    #[test]
    fn heavy_noise_may_hide_a_growth_but_never_renames_it() {
        let mut rng = fastrand::Rng::with_seed(2);
        for (growth, limit, steps) in CURVES.into_iter().filter(|curve| curve.0.is_some()) {
            for _ in 0..1000 {
                let named = of_time(&timed(limit, steps, 1.5, &mut rng));
                assert!(named.is_none() || named == growth, "{growth:?} was named {named:?}");
            }
        }
    }

    #[test]
    fn a_long_stretch_tells_through_scatter() {
        let uneven = |n: f64| n * if (n.ln() / 1.4_f64.ln()).round() % 3.0 == 0.0 { 0.5 } else { 1.0 };
        let rng = &mut fastrand::Rng::with_seed(3);
        assert_eq!(of_time(&timed(1e5, |n| 10.0 * uneven(n), 0.1, rng)), Some(Growth::Linear));
        assert_eq!(of_time(&timed(1e4, |n| n * uneven(n), 0.1, rng)), Some(Growth::Quadratic));
        assert_ne!(of_time(&timed(1e5, |n| 10.0 * n + n * n / 3e3, 0.1, rng)), Some(Growth::Linear));
    }

    #[test]
    fn memory_tells_a_table_from_a_row() {
        let of = |bytes: fn(f64) -> f64| {
            of_memory(&[1.0, 5.0, 18.0, 25.0, 35.0, 50.0, 71.0, 100.0, 141.0, 200.0].map(|n| (n, bytes(n))))
        };
        assert_eq!(of(|n| (n + 2.0) * (4.0 * n + 32.0)), Some(Growth::Quadratic));
        assert_eq!(of(|n| 4.0 * n), Some(Growth::Linear));
        assert_eq!(of(|_| 104.0), Some(Growth::Constant));
        assert_eq!(of(|n| n.powf(1.5)), None);
    }
}
