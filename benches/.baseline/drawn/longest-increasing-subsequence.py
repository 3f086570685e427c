from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails = []
        for num in nums:
            at = bisect_left(tails, num)
            if at == len(tails):
                tails.append(num)
            else:
                tails[at] = num
        return len(tails)
