class Solution {
public:
    string customSortString(string order, string s) {
        vector<int> counts(26);
        for (char c : s) counts[c - 'a']++;
        string answer;
        for (char c : order) {
            answer.append(counts[c - 'a'], c);
            counts[c - 'a'] = 0;
        }
        for (char c = 'a'; c <= 'z'; c++) answer.append(counts[c - 'a'], c);
        return answer;
    }
};
