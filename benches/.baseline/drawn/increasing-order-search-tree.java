import java.util.*;

class Solution {
    public TreeNode increasingBST(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        inorder(root, values);
        TreeNode dummy = new TreeNode(0), tail = dummy;
        for (int val : values) {
            tail.right = new TreeNode(val);
            tail = tail.right;
        }
        return dummy.right;
    }

    private void inorder(TreeNode node, List<Integer> values) {
        if (node == null) {
            return;
        }
        inorder(node.left, values);
        values.add(node.val);
        inorder(node.right, values);
    }
}
