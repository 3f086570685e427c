import java.util.*;

class Solution {
    public long totalCost(int[] costs, int k, int candidates) {
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
        int left = candidates, right = Math.max(costs.length - candidates, left);
        for (int i = 0; i < costs.length; i++) {
            if (i < left || i >= right) {
                heap.offer(new int[] {costs[i], i});
            }
        }
        long total = 0;
        while (k-- > 0) {
            int[] hired = heap.poll();
            total += hired[0];
            if (left < right) {
                int next = hired[1] < left ? left++ : --right;
                heap.offer(new int[] {costs[next], next});
            }
        }
        return total;
    }
}
