class Solution:
    def clumsy(self, n: int) -> int:
        stack = [n]
        for step, x in enumerate(range(n - 1, 0, -1)):
            if step % 4 == 0:
                stack[-1] *= x
            elif step % 4 == 1:
                stack[-1] = int(stack[-1] / x)
            elif step % 4 == 2:
                stack.append(x)
            else:
                stack.append(-x)
        return sum(stack)
