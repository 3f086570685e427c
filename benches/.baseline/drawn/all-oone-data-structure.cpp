class AllOne {
    unordered_map<string, int> counts;
    set<pair<int, string>> ranked;

    void change(const string& key, int by) {
        int& count = counts[key];
        ranked.erase({count, key});
        count += by;
        if (count > 0) ranked.emplace(count, key);
    }

public:
    AllOne() {}

    void inc(string key) {
        change(key, 1);
    }

    void dec(string key) {
        change(key, -1);
    }

    string getMaxKey() {
        return ranked.empty() ? "" : ranked.rbegin()->second;
    }

    string getMinKey() {
        return ranked.empty() ? "" : ranked.begin()->second;
    }
};
