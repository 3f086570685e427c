class Solution {
    private static final int MOD = 1_000_000_007;

    public int numSub(String s) {
        int total = 0, run = 0;
        for (char c : s.toCharArray()) {
            run = c == '1' ? run + 1 : 0;
            total = (total + run) % MOD;
        }
        return total;
    }
}
