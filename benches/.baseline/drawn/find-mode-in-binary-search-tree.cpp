class Solution {
public:
    vector<int> findMode(TreeNode* root) {
        unordered_map<int, int> counts;
        visit(root, counts);
        int best = 0;
        for (auto& [val, count] : counts) best = max(best, count);
        vector<int> modes;
        for (auto& [val, count] : counts) {
            if (count == best) modes.push_back(val);
        }
        return modes;
    }

private:
    void visit(TreeNode* node, unordered_map<int, int>& counts) {
        if (!node) return;
        counts[node->val]++;
        visit(node->left, counts);
        visit(node->right, counts);
    }
};
