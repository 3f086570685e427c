import java.util.*;

class Solution {
    private String formula;
    private int i;

    public String countOfAtoms(String formula) {
        this.formula = formula;
        i = 0;
        Deque<Map<String, Integer>> stack = new ArrayDeque<>();
        stack.push(new TreeMap<>());
        while (i < formula.length()) {
            int start = i++;
            char c = formula.charAt(start);
            if (c == '(') {
                stack.push(new TreeMap<>());
            } else if (c == ')') {
                int times = number();
                Map<String, Integer> group = stack.pop();
                for (Map.Entry<String, Integer> entry : group.entrySet()) {
                    stack.peek().merge(entry.getKey(), entry.getValue() * times, Integer::sum);
                }
            } else {
                while (i < formula.length() && Character.isLowerCase(formula.charAt(i))) {
                    i++;
                }
                String name = formula.substring(start, i);
                stack.peek().merge(name, number(), Integer::sum);
            }
        }
        StringBuilder answer = new StringBuilder();
        for (Map.Entry<String, Integer> entry : stack.pop().entrySet()) {
            answer.append(entry.getKey());
            if (entry.getValue() > 1) {
                answer.append(entry.getValue());
            }
        }
        return answer.toString();
    }

    private int number() {
        int value = 0;
        while (i < formula.length() && formula.charAt(i) >= '0' && formula.charAt(i) <= '9') {
            value = value * 10 + (formula.charAt(i++) - '0');
        }
        return Math.max(value, 1);
    }
}
