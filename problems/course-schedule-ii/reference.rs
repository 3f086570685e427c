// Count the prerequisites that each course still waits for. A course that waits for none can be taken, which may
// free others. Courses on a cycle, or behind one, are never freed, so the order comes out short.
// O(courses + pairs) time and space.

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut unlocks = vec![Vec::new(); count];
        let mut waits_for = vec![0; count];
        for pair in &prerequisites {
            let (course, before) = (pair[0] as usize, pair[1] as usize);
            unlocks[before].push(course);
            waits_for[course] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waits_for[course] == 0).collect();
        let mut order = Vec::with_capacity(count);
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}
