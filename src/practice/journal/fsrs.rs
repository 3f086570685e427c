//! FSRS-6, the model of memory that spaces reviews, with its published default weights.
//!
//! It is written here because the `fsrs` crate also carries the optimiser, with `ndarray` and
//! `rayon`. The rule for reviews within one day is left out: only a day's first solve counts.

use super::Grade;

/// How well one problem is known.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    /// The days until the chance of recall falls to 90%.
    stability: f64,
    /// From 1 to 10.
    difficulty: f64,
}

/// The weights, numbered as the algorithm's description has them.
const W: [f64; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
    1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
const LEAST_STABILITY: f64 = 0.001;
const LONGEST_INTERVAL: f64 = 36_500.0;

impl Memory {
    pub fn first(grade: Grade) -> Memory {
        Memory { stability: W[grade as usize], difficulty: first_difficulty(grade).clamp(1.0, 10.0) }
    }

    /// After a review that comes `days` after the last.
    pub fn next(self, days: i32, grade: Grade) -> Memory {
        let forgotten = 1.0 - self.recall(days);
        let stability = match grade {
            Grade::Again => self.after_lapse(forgotten),
            Grade::Hard => self.after_recall(forgotten, W[15]),
            Grade::Good => self.after_recall(forgotten, 1.0),
            Grade::Easy => self.after_recall(forgotten, W[16]),
        };
        Memory { stability: stability.max(LEAST_STABILITY), difficulty: self.next_difficulty(grade) }
    }

    /// The days until the next review, which aims at a 90% chance of recall.
    pub fn interval(self) -> i32 {
        self.stability.round().clamp(1.0, LONGEST_INTERVAL) as i32
    }

    fn recall(self, days: i32) -> f64 {
        let decay = -W[20];
        let factor = 0.9_f64.powf(1.0 / decay) - 1.0;
        (1.0 + factor * f64::from(days.max(0)) / self.stability).powf(decay)
    }

    fn after_recall(self, forgotten: f64, bonus: f64) -> f64 {
        let ease = W[8].exp() * (11.0 - self.difficulty) * self.stability.powf(-W[9]);
        self.stability * (1.0 + ease * (W[10] * forgotten).exp_m1() * bonus)
    }

    /// Always less than before, however late the review was.
    fn after_lapse(self, forgotten: f64) -> f64 {
        let kept = W[11] * self.difficulty.powf(-W[12]) * ((self.stability + 1.0).powf(W[13]) - 1.0);
        let most = self.stability / (W[17] * W[18]).exp();
        most.min(kept * (W[14] * forgotten).exp())
    }

    fn next_difficulty(self, grade: Grade) -> f64 {
        let step = W[6] * (3.0 - rating(grade));
        let damped = self.difficulty + step * (10.0 - self.difficulty) / 9.0;
        let reverted = W[7] * first_difficulty(Grade::Easy) + (1.0 - W[7]) * damped;
        reverted.clamp(1.0, 10.0)
    }
}

fn first_difficulty(grade: Grade) -> f64 {
    W[4] - (W[5] * (rating(grade) - 1.0)).exp() + 1.0
}

/// From 1 for `Again` to 4 for `Easy`.
fn rating(grade: Grade) -> f64 {
    f64::from(grade as u8 + 1)
}

#[cfg(test)]
mod tests {
    use super::Grade::{Again, Easy, Good, Hard};
    use super::*;

    /// The days since the last review and the grade; then the stability, difficulty and interval.
    type KnownReview = (i32, Grade, f64, f64, i32);

    /// From py-fsrs 6.3.4, with no learning steps and no fuzzing.
    const HISTORIES: [&[KnownReview]; 4] = [
        &[
            (0, Good, 2.306500000, 2.118103970, 2),
            (2, Good, 10.964332336, 2.111214236, 11),
            (11, Easy, 77.107453262, 1.000000000, 77),
            (90, Again, 3.820366915, 7.026989569, 4),
            (3, Hard, 7.114285297, 8.011605503, 7),
            (1, Good, 8.690797577, 7.998822267, 9),
        ],
        &[
            (0, Again, 0.212000000, 6.413300000, 1),
            (400, Again, 0.201766336, 8.806304469, 1),
            (1, Again, 0.095223203, 9.592868765, 1),
            (30, Easy, 1.533536733, 9.442052848, 2),
        ],
        &[(0, Hard, 1.293100000, 5.112170706, 1), (7, Hard, 7.497059011, 6.740459511, 7)],
        &[
            (0, Easy, 8.295600000, 1.000000000, 8),
            (8, Easy, 65.624226162, 1.000000000, 66),
            (3000, Easy, 1760.063702206, 1.000000000, 1760),
            (9000, Easy, 14851.270321040, 1.000000000, 14851),
            (30000, Easy, 62779.586715509, 1.000000000, 36500),
        ],
    ];

    #[test]
    fn values_are_the_reference_implementations() {
        for history in HISTORIES {
            let mut before: Option<Memory> = None;
            for &(days, grade, stability, difficulty, interval) in history {
                let memory = before.map_or(Memory::first(grade), |before| before.next(days, grade));
                assert!((memory.stability - stability).abs() < 1e-8, "{memory:?} for {stability}");
                assert!((memory.difficulty - difficulty).abs() < 1e-8, "{memory:?} for {difficulty}");
                assert_eq!(memory.interval(), interval);
                before = Some(memory);
            }
        }
    }

    #[test]
    fn a_lapse_never_lengthens_the_interval() {
        for grade in [Again, Hard, Good, Easy] {
            for days in [1, 10, 100, 10_000] {
                let before = Memory::first(grade);
                assert!(before.next(days, Again).stability < before.stability, "{grade:?} after {days}");
            }
        }
    }
}
