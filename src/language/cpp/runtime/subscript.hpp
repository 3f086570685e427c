// On the site, a negative index into a vector or a string is a pointer overflow. g++ takes the offset
// as signed and lets it pass, so the check goes where libstdc++ would make its own assertions. Those
// cannot be used as they are: they also refuse an index into spare capacity, which the site accepts.
#pragma once
#include <version>

namespace ojay {
[[noreturn, gnu::cold]] void negative_index(long long index);

template <class Index>
[[gnu::always_inline]] constexpr void check_index(Index index) {
    if (static_cast<long long>(index) < 0) negative_index(static_cast<long long>(index));
}

// A `vector<bool>` has it deleted, which clang refuses to ask about in the class itself.
template <class Container>
concept HasData = requires(Container container) { container.data(); };
}  // namespace ojay

#ifdef __GLIBCXX__
#include <debug/assertions.h>

// Stands in wherever an assertion is not the one in a string's `operator[]`.
inline constexpr int __pos = 0;

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(INDEX) \
    if constexpr (ojay::HasData<decltype(*this)>) ojay::check_index(INDEX)

#undef __glibcxx_assert
#define __glibcxx_assert(...)                                                   \
    do {                                                                        \
        if constexpr (__builtin_strcmp(#__VA_ARGS__, "__pos <= size()") == 0) { \
            ojay::check_index(__pos);                                           \
        }                                                                       \
    } while (false)
#endif
