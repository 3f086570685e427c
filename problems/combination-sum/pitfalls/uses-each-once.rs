// verdict: WA
// lesson: The next step starts after the chosen candidate, so none can be used twice. Here a candidate stays
//   available.
// lesson_zh: 下一层从所选数的后一个开始，同一个数就没法再用了。这道题里，选过的数还可以接着选。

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
        extend(&allowed[index + 1..], missing - candidate, chosen, found);
        chosen.pop();
    }
}
