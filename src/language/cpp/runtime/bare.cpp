// Where AddressSanitizer does not work: counts the heap and names a crash without it.
#if !defined(OJAY_ASAN) && !defined(_WIN32)
#include <signal.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "internal.hpp"

#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

namespace ojay {
namespace {

// How far past the end of the stack a frame with a large array may reach.
constexpr std::uintptr_t LARGEST_FRAME = 16 << 20;

std::uintptr_t stack_top;
std::uintptr_t stack_size;

void on_bad_access(int, siginfo_t* fault, void*) {
    std::uintptr_t depth = stack_top - reinterpret_cast<std::uintptr_t>(fault->si_addr);
    fail_in_handler(depth < stack_size + LARGEST_FRAME ? "stack-overflow" : "segmentation-fault");
}

// A check that has no library to report through stops the program with a trap.
void on_trap(int) { fail_in_handler("undefined-behaviour"); }

void on_abort(int) { fail_in_handler("aborted"); }

}  // namespace

void watch_thread(std::size_t stack) {
    static char spare[1 << 18];
    stack_t for_handlers{};
    for_handlers.ss_sp = spare;
    for_handlers.ss_size = sizeof spare;
    sigaltstack(&for_handlers, nullptr);
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_size = stack;

    struct sigaction action {};
    action.sa_sigaction = on_bad_access;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);
    signal(SIGILL, on_trap);
    signal(SIGTRAP, on_trap);
    signal(SIGABRT, on_abort);
}

}  // namespace ojay

// The library's other forms call these. They are weak, since a solution may bring its own.
[[gnu::weak]] void* operator new(std::size_t bytes) {
    void* block = std::malloc(bytes > 0 ? bytes : 1);
    if (!block) throw std::bad_alloc();
    ojay::heap::count(static_cast<long long>(malloc_usable_size(block)));
    return block;
}

[[gnu::weak]] void operator delete(void* block) noexcept {
    ojay::heap::count(-static_cast<long long>(malloc_usable_size(block)));
    std::free(block);
}

[[gnu::weak]] void operator delete(void* block, std::size_t) noexcept { operator delete(block); }
#endif
