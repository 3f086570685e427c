// Any order that keeps the rules is right. The expected answer only tells whether there is one.
fn check(num_courses: i32, prerequisites: Vec<Vec<i32>>, expected: Vec<i32>, answer: Vec<i32>) -> Result<(), String> {
    if expected.is_empty() {
        return if answer.is_empty() { Ok(()) } else { Err("no order exists, so the answer is []".to_owned()) };
    }
    let mut place = vec![None; num_courses as usize];
    for (index, &course) in answer.iter().enumerate() {
        let slot = place.get_mut(course as usize).ok_or(format!("there is no course {course}"))?;
        if slot.replace(index).is_some() {
            return Err(format!("course {course} is taken twice"));
        }
    }
    if let Some(course) = place.iter().position(Option::is_none) {
        return Err(format!("course {course} is never taken"));
    }
    match prerequisites.iter().find(|pair| place[pair[0] as usize] < place[pair[1] as usize]) {
        Some(pair) => Err(format!("course {} is taken before its prerequisite {}", pair[0], pair[1])),
        None => Ok(()),
    }
}
