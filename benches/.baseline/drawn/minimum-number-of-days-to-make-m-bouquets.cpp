class Solution {
public:
    int minDays(vector<int>& bloomDay, int m, int k) {
        if (1LL * m * k > (long long)bloomDay.size()) return -1;
        auto enough = [&](int day) {
            int bouquets = 0, run = 0;
            for (int bloom : bloomDay) {
                run = bloom <= day ? run + 1 : 0;
                if (run == k) {
                    bouquets++;
                    run = 0;
                }
            }
            return bouquets >= m;
        };
        int low = 1, high = *max_element(bloomDay.begin(), bloomDay.end());
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (enough(mid)) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }
};
