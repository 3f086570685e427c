// verdict: WA
// lesson: Stopping at the first candidate that is too large is right only when they are sorted. Otherwise a smaller
//   one may follow.
// lesson_zh: 遇到太大的数就 break，前提是候选数已经排好序，否则后面可能还有更小的。

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(allowed: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        found.push(chosen.clone());
    }
    for (index, &candidate) in allowed.iter().enumerate() {
        if candidate > missing {
            break;
        }
        chosen.push(candidate);
        extend(&allowed[index..], missing - candidate, chosen, found);
        chosen.pop();
    }
}
