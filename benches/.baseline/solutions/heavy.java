import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int num : nums) {
            counts.merge(num, 1, Integer::sum);
        }
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] == b[0] ? a[1] - b[1] : a[0] - b[0]);
        counts.forEach((num, count) -> {
            heap.add(new int[] {count, num});
            if (heap.size() > k) {
                heap.poll();
            }
        });
        return heap.stream().mapToInt(entry -> entry[1]).sorted().toArray();
    }
}
