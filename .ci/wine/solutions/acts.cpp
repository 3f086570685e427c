struct Solution {
    vector<string> kept;

    int act(int n) {
        volatile int here = n;
        while (here == 1) {}
        if (n == 2) kept.emplace_back(40 << 20, 'x');
        while (n == 3) kept.emplace_back(1 << 20, 'x');
        if (n == 4) return act(here) + here;
        if (n == 5) return 1 / (here - 5);
        return getenv("SECRET") ? 0 : n;
    }
};
