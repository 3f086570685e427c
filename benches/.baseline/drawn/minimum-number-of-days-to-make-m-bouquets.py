class Solution:
    def minDays(self, bloomDay: list[int], m: int, k: int) -> int:
        if m * k > len(bloomDay):
            return -1

        def enough(day: int) -> bool:
            bouquets = run = 0
            for bloom in bloomDay:
                run = run + 1 if bloom <= day else 0
                if run == k:
                    bouquets += 1
                    run = 0
            return bouquets >= m

        low, high = min(bloomDay), max(bloomDay)
        while low < high:
            mid = (low + high) // 2
            if enough(mid):
                high = mid
            else:
                low = mid + 1
        return low
