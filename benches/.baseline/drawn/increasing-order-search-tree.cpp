class Solution {
public:
    TreeNode* increasingBST(TreeNode* root) {
        vector<int> values;
        inorder(root, values);
        TreeNode dummy(0);
        TreeNode* tail = &dummy;
        for (int val : values) {
            tail->right = new TreeNode(val);
            tail = tail->right;
        }
        return dummy.right;
    }

private:
    void inorder(TreeNode* node, vector<int>& values) {
        if (!node) return;
        inorder(node->left, values);
        values.push_back(node->val);
        inorder(node->right, values);
    }
};
