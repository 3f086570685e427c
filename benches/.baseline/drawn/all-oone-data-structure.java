import java.util.*;

class AllOne {
    private final Map<String, Integer> counts;
    private final TreeMap<Integer, Set<String>> buckets;

    public AllOne() {
        counts = new HashMap<>();
        buckets = new TreeMap<>();
    }

    public void inc(String key) {
        change(key, 1);
    }

    public void dec(String key) {
        change(key, -1);
    }

    public String getMaxKey() {
        return buckets.isEmpty() ? "" : buckets.lastEntry().getValue().iterator().next();
    }

    public String getMinKey() {
        return buckets.isEmpty() ? "" : buckets.firstEntry().getValue().iterator().next();
    }

    private void change(String key, int by) {
        int count = counts.getOrDefault(key, 0);
        if (count > 0) {
            Set<String> bucket = buckets.get(count);
            bucket.remove(key);
            if (bucket.isEmpty()) {
                buckets.remove(count);
            }
        }
        count += by;
        counts.put(key, count);
        if (count > 0) {
            buckets.computeIfAbsent(count, c -> new LinkedHashSet<>()).add(key);
        }
    }
}
