// Windows has no sanitizer's library: this names a crash, counts the heap, and keeps the time.
#ifdef _WIN32
#include <malloc.h>
#include <windows.h>

#include <algorithm>
#include <csignal>

#include "internal.hpp"

namespace ojay {
namespace {

constexpr long long TICK_NANOSECONDS = 16'000'000;

long long wall_start;
long long cpu_start;

long long wall_nanoseconds() {
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return static_cast<long long>(1e9 * count.QuadPart / per_second.QuadPart);
}

long long cpu_nanoseconds() {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    auto nanoseconds = [](FILETIME time) { return (1LL * time.dwHighDateTime << 32 | time.dwLowDateTime) * 100; };
    return nanoseconds(kernel) + nanoseconds(user);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    switch (exception->ExceptionRecord->ExceptionCode) {
        // A reply needs more stack than may be left.
        case EXCEPTION_STACK_OVERFLOW:
            return TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
        case EXCEPTION_ACCESS_VIOLATION:
            fail_in_handler("segmentation-fault");
        // A check that has no library to report through stops the program with a trap.
        case EXCEPTION_ILLEGAL_INSTRUCTION:
            fail_in_handler("undefined-behaviour");
        default:
            return EXCEPTION_CONTINUE_SEARCH;
    }
}

void on_abort(int) { fail_in_handler("aborted"); }

}  // namespace

void watch_thread(std::size_t) {
    AddVectoredExceptionHandler(0, on_exception);
    std::signal(SIGABRT, on_abort);
}

void stopwatch::start() {
    cpu_start = cpu_nanoseconds();
    wall_start = wall_nanoseconds();
}

// Windows counts CPU time in whole ticks, so up to a tick more than that, the time that passed is taken.
long long stopwatch::nanoseconds() {
    long long passed = wall_nanoseconds() - wall_start;
    return std::min<long long>(passed, cpu_nanoseconds() - cpu_start + TICK_NANOSECONDS);
}

}  // namespace ojay

#ifdef __MINGW32__
// The linker sends every call of the allocator here, `new` and `delete` included.
extern "C" {
void* __real_malloc(std::size_t bytes);
void* __real_calloc(std::size_t count, std::size_t bytes);
void* __real_realloc(void* block, std::size_t bytes);
void __real_free(void* block);

static void* counted(void* block, long long sign) {
    if (block) ojay::heap::count(sign * static_cast<long long>(_msize(block)));
    return block;
}

void* __wrap_malloc(std::size_t bytes) { return counted(__real_malloc(bytes), 1); }
void* __wrap_calloc(std::size_t count, std::size_t bytes) { return counted(__real_calloc(count, bytes), 1); }
void* __wrap_realloc(void* block, std::size_t bytes) { return counted(__real_realloc(counted(block, -1), bytes), 1); }
void __wrap_free(void* block) { __real_free(counted(block, -1)); }
}

// What g++'s checks for undefined behaviour call. The data of each starts with its place.
struct Place {
    const char* file;
    int line;
};

// Only the linker sees its name, since the compiler has declared that already.
#define OJAY_CHECK(NAME, ...)                                                                                \
    void ojay_##NAME(Place*, void*, void*) asm(__MINGW64_STRINGIFY(__MINGW_USYMBOL(__ubsan_handle_##NAME))); \
    void ojay_##NAME(Place* place, void*, [[maybe_unused]] void* right) {                                    \
        ojay::fail_check(place->file, place->line, __VA_ARGS__);                                             \
    }

OJAY_CHECK(add_overflow_abort, "signed-overflow")
OJAY_CHECK(sub_overflow_abort, "signed-overflow")
OJAY_CHECK(mul_overflow_abort, "signed-overflow")
OJAY_CHECK(negate_overflow_abort, "signed-overflow")
OJAY_CHECK(divrem_overflow_abort, right ? "signed-overflow" : "division-by-zero", right ? "" : "division by zero")
OJAY_CHECK(shift_out_of_bounds_abort, "bad-shift")
OJAY_CHECK(out_of_bounds_abort, "array-index")
OJAY_CHECK(pointer_overflow_abort, "pointer-overflow")
OJAY_CHECK(float_cast_overflow_abort, "float-cast")
OJAY_CHECK(type_mismatch_v1_abort, "null-use")
OJAY_CHECK(nonnull_arg_abort, "null-use")
OJAY_CHECK(load_invalid_value_abort, "invalid-value")
OJAY_CHECK(vla_bound_not_positive_abort, "array-length")
OJAY_CHECK(invalid_builtin_abort, "undefined-behaviour")
OJAY_CHECK(missing_return, "missing-return")
OJAY_CHECK(builtin_unreachable, "unreachable")
#endif
#endif
