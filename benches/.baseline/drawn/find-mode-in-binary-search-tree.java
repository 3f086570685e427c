import java.util.*;

class Solution {
    public int[] findMode(TreeNode root) {
        Map<Integer, Integer> counts = new HashMap<>();
        count(root, counts);
        int best = Collections.max(counts.values());
        List<Integer> modes = new ArrayList<>();
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            if (entry.getValue() == best) {
                modes.add(entry.getKey());
            }
        }
        return modes.stream().mapToInt(Integer::intValue).toArray();
    }

    private void count(TreeNode node, Map<Integer, Integer> counts) {
        if (node == null) {
            return;
        }
        counts.put(node.val, counts.getOrDefault(node.val, 0) + 1);
        count(node.left, counts);
        count(node.right, counts);
    }
}
