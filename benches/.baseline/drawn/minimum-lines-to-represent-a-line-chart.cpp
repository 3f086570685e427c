class Solution {
public:
    int minimumLines(vector<vector<int>>& stockPrices) {
        int n = stockPrices.size();
        if (n == 1) return 0;
        sort(stockPrices.begin(), stockPrices.end());
        int lines = 1;
        for (int i = 2; i < n; i++) {
            auto &p = stockPrices[i - 2], &q = stockPrices[i - 1], &r = stockPrices[i];
            if (1LL * (q[1] - p[1]) * (r[0] - q[0]) != 1LL * (r[1] - q[1]) * (q[0] - p[0])) lines++;
        }
        return lines;
    }
};
