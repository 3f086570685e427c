// verdict: TLE
// lesson: A course is explored again for every path that leads to it, and there can be exponentially many. Once a
//   course is finished, return from it at once.
// lesson_zh: 有多少条路径通向一门课，它就被重新搜索多少遍，而路径数可以是指数级的。已经完成的课应该直接返回。

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut needs = vec![Vec::new(); count];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut on_path, mut order) = (vec![false; count], Vec::new());
        let possible = (0..count).all(|course| take(course, &needs, &mut on_path, &mut order));
        if possible { order } else { Vec::new() }
    }
}

fn take(course: usize, needs: &[Vec<usize>], on_path: &mut [bool], order: &mut Vec<i32>) -> bool {
    if on_path[course] {
        return false;
    }
    on_path[course] = true;
    let possible = needs[course].iter().all(|&before| take(before, needs, on_path, order));
    on_path[course] = false;
    if !order.contains(&(course as i32)) {
        order.push(course as i32);
    }
    possible
}
