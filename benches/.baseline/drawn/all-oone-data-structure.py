from collections import defaultdict


class AllOne:
    def __init__(self):
        self.counts = defaultdict(int)
        self.buckets = defaultdict(set)

    def inc(self, key: str) -> None:
        self.change(key, 1)

    def dec(self, key: str) -> None:
        self.change(key, -1)

    def getMaxKey(self) -> str:
        return next(iter(self.buckets[max(self.buckets)])) if self.buckets else ""

    def getMinKey(self) -> str:
        return next(iter(self.buckets[min(self.buckets)])) if self.buckets else ""

    def change(self, key: str, by: int) -> None:
        count = self.counts[key]
        if count > 0:
            self.buckets[count].remove(key)
            if not self.buckets[count]:
                del self.buckets[count]
        count += by
        self.counts[key] = count
        if count > 0:
            self.buckets[count].add(key)
