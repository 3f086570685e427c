import java.util.*;

class Solution {
    public int minimumLines(int[][] stockPrices) {
        if (stockPrices.length == 1) {
            return 0;
        }
        Arrays.sort(stockPrices, (a, b) -> Integer.compare(a[0], b[0]));
        int lines = 1;
        for (int i = 2; i < stockPrices.length; i++) {
            int[] p = stockPrices[i - 2], q = stockPrices[i - 1], r = stockPrices[i];
            if ((long) (q[1] - p[1]) * (r[0] - q[0]) != (long) (r[1] - q[1]) * (q[0] - p[0])) {
                lines++;
            }
        }
        return lines;
    }
}
