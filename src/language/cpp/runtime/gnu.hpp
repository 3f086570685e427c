// What solutions take from the site's library, libstdc++, and libc++ lacks. It comes after the standard headers.
#pragma once

#ifdef _LIBCPP_VERSION
namespace ojay::gnu {

template <class T>
constexpr T ojay_gcd(T a, T b) {
    while (b != 0) a = std::exchange(b, static_cast<T>(a % b));
    return a;
}

// The position of the highest bit that is set.
template <class T>
constexpr T __lg(T n) {
    return static_cast<T>(std::bit_width(static_cast<std::make_unsigned_t<T>>(n))) - 1;
}

template <class T>
constexpr bool has_abs = requires(T n) { std::abs(n); };
constexpr bool has_wide_abs = has_abs<__int128>;

namespace in_ranges {
template <class Iterator, class Sentinel, class T>
constexpr void iota(Iterator first, Sentinel last, T value) {
    for (; first != last; ++first, ++value) *first = value;
}

template <class Range, class T>
constexpr void iota(Range&& range, T value) {
    in_ranges::iota(std::ranges::begin(range), std::ranges::end(range), value);
}
}  // namespace in_ranges

}  // namespace ojay::gnu

namespace std {
using ojay::gnu::__lg;
using ojay::gnu::ojay_gcd;

template <same_as<__int128> T>
    requires(!ojay::gnu::has_wide_abs)
constexpr T abs(T n) {
    return n < 0 ? -n : n;
}

namespace ranges {
// A directive gives way to the library's own `ranges::iota`, where there is one.
using namespace ojay::gnu::in_ranges;
}  // namespace ranges
}  // namespace std

// libc++ has a function of this name, which refuses signed numbers.
#define __gcd ojay_gcd

// glibc declares it, and macOS does not.
using ulong = unsigned long;
#endif
