class Solution {
    public String customSortString(String order, String s) {
        int[] counts = new int[26];
        for (char c : s.toCharArray()) {
            counts[c - 'a']++;
        }
        StringBuilder answer = new StringBuilder();
        for (char c : order.toCharArray()) {
            answer.append(String.valueOf(c).repeat(counts[c - 'a']));
            counts[c - 'a'] = 0;
        }
        for (char c = 'a'; c <= 'z'; c++) {
            answer.append(String.valueOf(c).repeat(counts[c - 'a']));
        }
        return answer.toString();
    }
}
