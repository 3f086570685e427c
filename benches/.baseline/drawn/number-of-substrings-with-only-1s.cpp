class Solution {
public:
    int numSub(string s) {
        const int MOD = 1e9 + 7;
        int total = 0, run = 0;
        for (char c : s) {
            run = c == '1' ? run + 1 : 0;
            total = (total + run) % MOD;
        }
        return total;
    }
};
