editor::mount!("../../problems/course-schedule-ii/solution.rs");
