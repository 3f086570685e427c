editor::mount!("../../problems/min-cost-climbing-stairs/solution.rs");
