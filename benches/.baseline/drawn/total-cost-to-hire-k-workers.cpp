class Solution {
public:
    long long totalCost(vector<int>& costs, int k, int candidates) {
        int n = costs.size();
        int left = candidates, right = max(n - candidates, left);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        for (int i = 0; i < n; i++) {
            if (i < left || i >= right) heap.emplace(costs[i], i);
        }
        long long total = 0;
        while (k--) {
            auto [cost, index] = heap.top();
            heap.pop();
            total += cost;
            if (left < right) {
                int next = index < left ? left++ : --right;
                heap.emplace(costs[next], next);
            }
        }
        return total;
    }
};
