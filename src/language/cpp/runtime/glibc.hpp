// What solutions take from the site's C library, and Windows lacks. It comes after the standard headers.
#pragma once

#ifdef _WIN32
using ushort = unsigned short;
using uint = unsigned;
using u_int = unsigned;
using ulong = unsigned long long;

namespace ojay {
inline std::mt19937 dice;
}

// Windows' own gives only 15 bits, so `rand() % n` would never pick most of a large array.
inline int ojay_rand() { return static_cast<int>(ojay::dice() >> 1); }
inline void ojay_srand(unsigned seed) { ojay::dice.seed(seed); }
inline long long random() { return ojay_rand(); }
inline void srandom(unsigned seed) { ojay_srand(seed); }
inline double drand48() { return std::generate_canonical<double, 48>(ojay::dice); }

namespace std {
using ::ojay_rand;
using ::ojay_srand;
}  // namespace std

#define rand ojay_rand
#define srand ojay_srand
#undef RAND_MAX
#define RAND_MAX INT_MAX
#endif
