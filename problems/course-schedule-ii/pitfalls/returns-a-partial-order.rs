// verdict: WA
// lesson: With a cycle, the courses outside it can still be taken, so the order is short rather than empty. Check
//   that every course got in.
// lesson_zh: 有环时，环外的课仍然能上，所以得到的顺序只是不完整，并不是空的。最后要检查是不是每门课都排进去了。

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
        order
    }
}
