class Solution {
public:
    int countHomogenous(string s) {
        const int MOD = 1e9 + 7;
        int n = s.size();
        long long total = 0;
        for (int start = 0, end = 0; start < n; start = end) {
            while (end < n && s[end] == s[start]) end++;
            long long len = end - start;
            total += len * (len + 1) / 2;
        }
        return total % MOD;
    }
};
