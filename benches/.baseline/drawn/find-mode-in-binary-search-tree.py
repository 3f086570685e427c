from collections import Counter


class Solution:
    def findMode(self, root: TreeNode | None) -> list[int]:
        counts = Counter()

        def visit(node: TreeNode | None) -> None:
            if node:
                counts[node.val] += 1
                visit(node.left)
                visit(node.right)

        visit(root)
        best = max(counts.values())
        return [val for val, count in counts.items() if count == best]
