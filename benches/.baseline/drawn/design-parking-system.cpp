class ParkingSystem {
    vector<int> spaces;

public:
    ParkingSystem(int big, int medium, int small) {
        spaces = {big, medium, small};
    }

    bool addCar(int carType) {
        if (spaces[carType - 1] == 0) return false;
        spaces[carType - 1]--;
        return true;
    }
};
