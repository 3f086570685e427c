from collections import Counter


class Solution:
    def countOfAtoms(self, formula: str) -> str:
        n = len(formula)
        i = 0

        def number() -> int:
            nonlocal i
            start = i
            while i < n and formula[i].isdigit():
                i += 1
            return int(formula[start:i] or 1)

        stack = [Counter()]
        while i < n:
            start = i
            i += 1
            if formula[start] == "(":
                stack.append(Counter())
            elif formula[start] == ")":
                times = number()
                for name, count in stack.pop().items():
                    stack[-1][name] += count * times
            else:
                while i < n and formula[i].islower():
                    i += 1
                name = formula[start:i]
                stack[-1][name] += number()
        return "".join(name + (str(count) if count > 1 else "") for name, count in sorted(stack[0].items()))
