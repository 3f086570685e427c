from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        parts = [c * counts.pop(c, 0) for c in order]
        for c, count in counts.items():
            parts.append(c * count)
        return "".join(parts)
