class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        need = [10**9] * (len(dungeon[0]) - 1) + [1, 10**9]
        for row in reversed(dungeon):
            for j in reversed(range(len(row))):
                need[j] = max(1, min(need[j], need[j + 1]) - row[j])
        return need[0]
