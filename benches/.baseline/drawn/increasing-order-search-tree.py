class Solution:
    def increasingBST(self, root: TreeNode | None) -> TreeNode | None:
        values = []

        def inorder(node: TreeNode | None) -> None:
            if node:
                inorder(node.left)
                values.append(node.val)
                inorder(node.right)

        inorder(root)
        dummy = tail = TreeNode(0)
        for val in values:
            tail.right = TreeNode(val)
            tail = tail.right
        return dummy.right
