// verdict: WA
// lesson: Every step may choose any candidate, so 4 + 5 and 5 + 4 are both listed. Once you have moved past a
//   candidate, do not go back to it.
// lesson_zh: 每一步都可以选任何候选数，于是 4 + 5 和 5 + 4 都被列了出来。越过一个候选数之后，就不要再回头选它。

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let (mut candidates, mut found) = (candidates, Vec::new());
        candidates.sort_unstable();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(allowed: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        found.push(chosen.clone());
    }
    for &candidate in allowed {
        if candidate > missing {
            break;
        }
        chosen.push(candidate);
        extend(allowed, missing - candidate, chosen, found);
        chosen.pop();
    }
}
