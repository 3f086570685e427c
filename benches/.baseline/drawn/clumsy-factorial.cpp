class Solution {
public:
    int clumsy(int n) {
        vector<int> terms{n};
        for (int x = n - 1, step = 0; x > 0; x--, step++) {
            switch (step % 4) {
                case 0: terms.back() *= x; break;
                case 1: terms.back() /= x; break;
                case 2: terms.push_back(x); break;
                default: terms.push_back(-x);
            }
        }
        return accumulate(terms.begin(), terms.end(), 0);
    }
};
