class Solution:
    def sumOfMultiples(self, n: int) -> int:
        def total(d: int) -> int:
            count = n // d
            return d * count * (count + 1) // 2

        return total(3) + total(5) + total(7) - total(15) - total(21) - total(35) + total(105)
