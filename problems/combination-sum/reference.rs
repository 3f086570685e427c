// To meet each way once, build it in one order only: after choosing a candidate, allow it and those after it, but
// none before. With the candidates sorted, the first that is too large ends the loop.
// Time grows with the number of partial sums tried; O(target) space beyond the answer.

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
    for (index, &candidate) in allowed.iter().enumerate() {
        if candidate > missing {
            break;
        }
        chosen.push(candidate);
        extend(&allowed[index..], missing - candidate, chosen, found);
        chosen.pop();
    }
}
