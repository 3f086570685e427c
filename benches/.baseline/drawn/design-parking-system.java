class ParkingSystem {
    private final int[] free;

    public ParkingSystem(int big, int medium, int small) {
        free = new int[] {big, medium, small};
    }

    public boolean addCar(int carType) {
        if (free[carType - 1] == 0) {
            return false;
        }
        free[carType - 1]--;
        return true;
    }
}
