struct ParkingSystem {
    free: [i32; 3],
}

impl ParkingSystem {
    fn new(big: i32, medium: i32, small: i32) -> Self {
        Self { free: [big, medium, small] }
    }

    fn add_car(&mut self, car_type: i32) -> bool {
        let free = &mut self.free[car_type as usize - 1];
        if *free == 0 {
            return false;
        }
        *free -= 1;
        true
    }
}
