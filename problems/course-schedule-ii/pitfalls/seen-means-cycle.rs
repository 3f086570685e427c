// verdict: WA
// lesson: Meeting a course again is a cycle only if it is on the present path. Two courses may simply share a
//   prerequisite: tell "in progress" from "finished".
// lesson_zh: 再次遇到一门课，只有它还在当前路径上才说明有环；也可能只是两门课有同一门先修课。要区分“正在访问”和“已经完成”。

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut needs = vec![Vec::new(); count];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut seen, mut order) = (vec![false; count], Vec::new());
        let possible = (0..count).all(|course| seen[course] || take(course, &needs, &mut seen, &mut order));
        if possible { order } else { Vec::new() }
    }
}

fn take(course: usize, needs: &[Vec<usize>], seen: &mut [bool], order: &mut Vec<i32>) -> bool {
    if seen[course] {
        return false;
    }
    seen[course] = true;
    let possible = needs[course].iter().all(|&before| take(before, needs, seen, order));
    order.push(course as i32);
    possible
}
