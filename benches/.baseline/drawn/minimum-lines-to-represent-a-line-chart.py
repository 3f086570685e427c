class Solution:
    def minimumLines(self, stockPrices: list[list[int]]) -> int:
        if len(stockPrices) == 1:
            return 0
        stockPrices.sort()
        lines = 1
        for i in range(2, len(stockPrices)):
            (x0, y0), (x1, y1), (x2, y2) = stockPrices[i - 2], stockPrices[i - 1], stockPrices[i]
            if (y1 - y0) * (x2 - x1) != (y2 - y1) * (x1 - x0):
                lines += 1
        return lines
