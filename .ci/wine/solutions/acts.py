import os


class Solution:
    def act(self, n: int) -> int:
        kept: list[bytes] = []
        while n == 1:
            pass
        if n == 2:
            kept.append(b"x" * (40 << 20))
        while n == 3:
            kept.append(b"x" * (n << 20))
        if n == 4:
            return self.act(n) + 1
        if n == 5:
            return 1 // (n - 5)
        return n + ("SECRET" in os.environ)
