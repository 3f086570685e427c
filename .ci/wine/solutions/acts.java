class Solution {
    public int act(int n) {
        java.util.List<byte[]> kept = new java.util.ArrayList<>();
        while (n == 1) {}
        if (n == 2) kept.add(new byte[40 << 20]);
        while (n == 3) kept.add(new byte[1 << 20]);
        if (n == 4) return act(n) + 1;
        if (n == 5) return 1 / (n - 5);
        return System.getenv("SECRET") == null ? n : 0;
    }
}
