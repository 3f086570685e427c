import java.util.*;

class Solution {
    public int clumsy(int n) {
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(n);
        for (int x = n - 1, step = 0; x > 0; x--, step++) {
            switch (step % 4) {
                case 0 -> stack.push(stack.pop() * x);
                case 1 -> stack.push(stack.pop() / x);
                case 2 -> stack.push(x);
                default -> stack.push(-x);
            }
        }
        int sum = 0;
        for (int term : stack) {
            sum += term;
        }
        return sum;
    }
}
