class Solution:
    def numSub(self, s: str) -> int:
        total = run = 0
        for c in s:
            run = run + 1 if c == "1" else 0
            total += run
        return total % (10**9 + 7)
