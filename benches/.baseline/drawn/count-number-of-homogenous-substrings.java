class Solution {
    private static final int MOD = 1_000_000_007;

    public int countHomogenous(String s) {
        long total = 0;
        int start = 0;
        while (start < s.length()) {
            int end = start;
            while (end < s.length() && s.charAt(end) == s.charAt(start)) {
                end++;
            }
            long len = end - start;
            total += len * (len + 1) / 2;
            start = end;
        }
        return (int) (total % MOD);
    }
}
