class ParkingSystem:
    def __init__(self, big: int, medium: int, small: int):
        self.free = [big, medium, small]

    def addCar(self, carType: int) -> bool:
        if self.free[carType - 1] == 0:
            return False
        self.free[carType - 1] -= 1
        return True
