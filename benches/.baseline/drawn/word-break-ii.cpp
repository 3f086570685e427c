class Solution {
public:
    vector<string> wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        vector<string> sentences;
        int n = s.size();
        function<void(int, const string&)> split = [&](int start, const string& sentence) {
            if (start == n) {
                sentences.push_back(sentence);
                return;
            }
            for (int len = 1; len <= 10 && start + len <= n; len++) {
                string word = s.substr(start, len);
                if (words.count(word)) split(start + len, start == 0 ? word : sentence + " " + word);
            }
        };
        split(0, "");
        return sentences;
    }
};
