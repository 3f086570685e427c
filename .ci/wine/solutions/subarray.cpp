struct Solution {
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        int here = 0;
        for (int num : nums) {
            here = max(here, 0) + num;
            best = max(best, here);
        }
        return best;
    }
};
