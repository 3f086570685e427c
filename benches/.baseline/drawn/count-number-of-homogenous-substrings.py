from itertools import groupby


class Solution:
    def countHomogenous(self, s: str) -> int:
        total = 0
        for _, run in groupby(s):
            n = len(list(run))
            total += n * (n + 1) // 2
        return total % (10**9 + 7)
