class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        left, right = self.height(root.left), self.height(root.right)
        if left == right:
            return (1 << left) + self.countNodes(root.right)
        return (1 << right) + self.countNodes(root.left)

    def height(self, node: TreeNode | None) -> int:
        levels = 0
        while node:
            levels += 1
            node = node.left
        return levels
