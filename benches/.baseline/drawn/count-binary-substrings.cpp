class Solution {
public:
    int countBinarySubstrings(string s) {
        int total = 0, previous = 0, current = 1;
        for (size_t i = 1; i < s.size(); i++) {
            if (s[i] == s[i - 1]) {
                current++;
            } else {
                total += min(previous, current);
                previous = current;
                current = 1;
            }
        }
        return total + min(previous, current);
    }
};
