// Right on the site, and on no compiler for Windows.
#define ll long

struct Solution {
    int act(int n) {
        ll square = 1L * n * n;
        assert(square == long(n) * n && square == stol("10000000000") && square < LONG_MAX);
        assert(__builtin_popcountl(~0UL) == 64 && bitset<40>(square).to_ulong() > UINT_MAX);
        char text[32];
        snprintf(text, sizeof text, "%ld", square);
        assert(text == to_string(square));
        uint most = 0;
        for (int_fast16_t turn = 0; turn < n; turn++) most = max<ulong>({most, ulong(rand()), ulong(random() % 2)});
        assert(most > RAND_MAX / 2 && RAND_MAX == INT_MAX);
        return max(square / n, 0L);
    }
};
