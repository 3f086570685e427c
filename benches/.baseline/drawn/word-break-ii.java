import java.util.*;

class Solution {
    public List<String> wordBreak(String s, List<String> wordDict) {
        List<String> sentences = new ArrayList<>();
        split(s, 0, new HashSet<>(wordDict), new ArrayList<>(), sentences);
        return sentences;
    }

    private void split(String s, int start, Set<String> words, List<String> path, List<String> sentences) {
        if (start == s.length()) {
            sentences.add(String.join(" ", path));
            return;
        }
        for (int len = 1; len <= 10 && start + len <= s.length(); len++) {
            String word = s.substring(start, start + len);
            if (words.contains(word)) {
                path.add(word);
                split(s, start + len, words, path, sentences);
                path.remove(path.size() - 1);
            }
        }
    }
}
