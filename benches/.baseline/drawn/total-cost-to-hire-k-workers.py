import heapq


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        left = candidates
        right = max(len(costs) - candidates, left)
        heap = [(cost, i) for i, cost in enumerate(costs) if i < left or i >= right]
        heapq.heapify(heap)
        total = 0
        for _ in range(k):
            cost, index = heapq.heappop(heap)
            total += cost
            if left == right:
                continue
            if index < left:
                heapq.heappush(heap, (costs[left], left))
                left += 1
            else:
                right -= 1
                heapq.heappush(heap, (costs[right], right))
        return total
