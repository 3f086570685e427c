import java.util.*;

class Solution {
    public int minDays(int[] bloomDay, int m, int k) {
        if ((long) m * k > bloomDay.length) {
            return -1;
        }
        int low = 1, high = Arrays.stream(bloomDay).max().getAsInt();
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (bouquets(bloomDay, k, mid) >= m) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }

    private int bouquets(int[] bloomDay, int k, int day) {
        int count = 0, run = 0;
        for (int bloom : bloomDay) {
            run = bloom <= day ? run + 1 : 0;
            if (run == k) {
                count++;
                run = 0;
            }
        }
        return count;
    }
}
