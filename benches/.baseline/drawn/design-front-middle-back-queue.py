from collections import deque


class FrontMiddleBackQueue:
    def __init__(self):
        self.items = deque()

    def pushFront(self, val: int) -> None:
        self.items.appendleft(val)

    def pushMiddle(self, val: int) -> None:
        self.items.insert(len(self.items) // 2, val)

    def pushBack(self, val: int) -> None:
        self.items.append(val)

    def popFront(self) -> int:
        return self.items.popleft() if self.items else -1

    def popMiddle(self) -> int:
        if not self.items:
            return -1
        middle = (len(self.items) - 1) // 2
        val = self.items[middle]
        del self.items[middle]
        return val

    def popBack(self) -> int:
        return self.items.pop() if self.items else -1
