class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        here = 0
        for num in nums:
            here = max(here, 0) + num
            best = max(best, here)
        return best
