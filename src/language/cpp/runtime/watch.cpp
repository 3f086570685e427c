// Counts the heap, and turns a crash into a cause and a line, both with the sanitizers' help.
#include <algorithm>
#include <atomic>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <vector>

#include "internal.hpp"

#if defined(OJAY_ASAN) || defined(OJAY_UBSAN)
#define OJAY_SANITIZED
#include <unwind.h>

#include "sanitizers.hpp"
#endif

namespace ojay {
namespace {

// Loads and stores, not atomic additions, which would slow a solution that allocates much.
constexpr auto RELAXED = std::memory_order_relaxed;
std::atomic<long long> live_bytes, peak_bytes;
std::atomic<bool> heap_paused;

// A failure whose cause is known, and whose line is not.
struct Failure {
    const char* code;
    std::string text{};
    std::string fields{};
};

// Under a debugger nothing is watched, so that it stops where the solution fails.
bool is_watched;

// `lines` are the user's, the innermost first.
[[noreturn]] void fail_at(const Failure& failure, const std::vector<int>& lines) {
    if (!is_watched) {
        std::fprintf(stderr, "%s %s\n", failure.code, failure.text.c_str());
        std::abort();
    }
    std::string callers;
    for (std::size_t at = 1; at < lines.size(); at++) {
        callers += (at > 1 ? ",{\"line\":" : "{\"line\":") + std::to_string(lines[at]) + "}";
    }
    fail(failure.code, failure.text, lines.empty() ? 0 : lines[0], failure.fields + ",\"callers\":[" + callers + "]");
}

// The name under which every solution is compiled.
constexpr std::string_view SOURCE = "solution.cpp";

#ifdef OJAY_SANITIZED
constexpr std::size_t MOST_CALLERS = 5;
constexpr std::size_t MOST_FRAMES = 64;

struct Cause {
    std::string_view name;
    const char* code;
    const char* text = "";
};

std::string_view after(std::string_view text, std::string_view label) {
    std::size_t at = text.find(label);
    return at == text.npos ? std::string_view() : text.substr(at + label.size());
}

// Each of the user's lines in the text of a stack, once.
std::vector<int> user_lines(std::string_view stack) {
    std::vector<int> lines;
    while (lines.size() <= MOST_CALLERS && !(stack = after(stack, SOURCE)).empty()) {
        int line = stack.starts_with(':') ? std::atoi(stack.data() + 1) : 0;
        if (line > 0 && std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
    }
    return lines;
}

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* list) {
    auto& frames = *static_cast<std::vector<void*>*>(list);
    frames.push_back(reinterpret_cast<void*>(_Unwind_GetIP(frame)));
    return frames.size() < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

std::string module_of(void* address) {
    char path[4096] = {};
    void* offset;
    __sanitizer_get_module_and_offset_for_pc(address, path, sizeof path, &offset);
    return path;
}

// The user's lines on this thread's stack.
std::vector<int> current_lines() {
    std::vector<void*> frames;
    _Unwind_Backtrace(add_frame, &frames);
    std::string stack;
    for (void* frame : frames) {
        // Reading a library's debug information is slow, and none of the user's lines is there.
        if (module_of(frame) != module_of(reinterpret_cast<void*>(add_frame))) continue;
        // It gives a string for each function that was inlined here.
        char places[1 << 14] = {};
        __sanitizer_symbolize_pc(frame, "%s:%l", places, sizeof places - 1);
        for (const char* place = places; *place; place += std::strlen(place) + 1) stack.append(place) += '\n';
    }
    return user_lines(stack);
}
#else
std::vector<int> current_lines() { return {}; }
#endif

#ifdef OJAY_ASAN
// By the name that AddressSanitizer's report starts with.
constexpr Cause CAUSES[] = {
    {"stack-overflow", "stack-overflow"},
    {"heap-buffer-overflow", "out-of-bounds", "heap-buffer-overflow"},
    {"stack-buffer-overflow", "out-of-bounds", "stack-buffer-overflow"},
    {"global-buffer-overflow", "out-of-bounds", "global-buffer-overflow"},
    {"heap-use-after-free", "use-after-free", "heap-use-after-free"},
    {"SEGV", "segmentation-fault"},
    {"FPE", "arithmetic-signal"},
#ifdef OJAY_UBSAN
    {"ILL", "unreachable"},
    {"TRAP", "unreachable"},
#else
    {"ILL", "undefined-behaviour"},
    {"TRAP", "undefined-behaviour"},
#endif
    {"ABRT", "aborted"},
    {"requested allocation size", "out-of-memory", "allocation-size-too-big"},
    {"allocator is out of memory", "out-of-memory"},
    {"out of memory", "out-of-memory"},
};

Failure read_heading(std::string_view heading) {
    for (const Cause& cause : CAUSES) {
        if (heading.starts_with(cause.name)) return {cause.code, cause.text};
    }
    std::size_t end = std::min({heading.find(" on "), heading.find(" ("), heading.find('\n')});
    return {"exception", std::string(heading.substr(0, end))};
}

void on_report(const char* report) {
    std::string_view stacks = after(report, "#0 ");
    fail_at(read_heading(after(report, "AddressSanitizer: ")), user_lines(stacks.substr(0, stacks.find("\n\n"))));
}

void on_allocate(const volatile void*, std::size_t bytes) { heap::count(static_cast<long long>(bytes)); }

void on_free(const volatile void* pointer) {
    if (__sanitizer_get_ownership(pointer)) heap::count(-static_cast<long long>(__sanitizer_get_allocated_size(pointer)));
}
#endif

#ifdef OJAY_UBSAN
// By the start of the name of UndefinedBehaviorSanitizer's check.
constexpr Cause CHECKS[] = {
    {"signed-integer-overflow", "signed-overflow"},
    {"integer-divide-by-zero", "division-by-zero"},
    {"invalid-shift", "bad-shift"},
    {"out-of-bounds-index", "array-index"},
    {"pointer-overflow", "pointer-overflow"},
    {"nullptr-", "pointer-overflow"},
    {"float-cast-overflow", "float-cast"},
    {"null-pointer-use", "null-use"},
    {"invalid-null-argument", "null-use"},
    {"invalid-bool-load", "invalid-value"},
    {"non-positive-vla-index", "array-length"},
    {"missing-return", "missing-return"},
    {"unreachable-call", "unreachable"},
};

// The part of a check's message that adds to its code. An address would differ from run to run.
std::string detail(std::string_view message) {
    if (message.empty() || message.find("0x") != message.npos) return {};
    std::string_view operands = after(message, "overflow: ");
    std::string text(operands.empty() ? message : operands);
    text[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
    return text;
}

void on_undefined(std::string_view check, std::string_view message, std::string_view file, int line) {
    Failure failure{"undefined-behaviour", detail(message)};
    for (const Cause& cause : CHECKS) {
        if (check.starts_with(cause.name)) failure.code = cause.code;
    }
    fail_at(failure, file.ends_with(SOURCE) ? std::vector{line} : current_lines());
}
#endif

// The stack is still as it was at the throw.
void on_terminate() {
    Failure failure{"uncaught"};
    try {
        if (std::exception_ptr exception = std::current_exception()) std::rethrow_exception(exception);
        failure = {"aborted", "std::terminate"};
    } catch (const std::bad_alloc&) {
        fail("out-of-memory", "std::bad_alloc");
    } catch (const std::exception& exception) {
        failure.text = exception.what();
    } catch (...) {
    }
    fail_at(failure, current_lines());
}

}  // namespace

void watch_solution() {
    is_watched = true;
    std::set_terminate(on_terminate);
#ifdef OJAY_ASAN
    __asan_set_error_report_callback(on_report);
    __sanitizer_install_malloc_and_free_hooks(on_allocate, on_free);
#endif
#ifdef OJAY_SANITIZED
    // The report itself is pages of addresses, and no print of the solution's.
    if (std::FILE* nowhere = std::fopen("/dev/null", "w")) {
        __sanitizer_set_report_fd(reinterpret_cast<void*>(static_cast<std::intptr_t>(fileno(nowhere))));
    }
#endif
}

void heap::count(long long bytes) {
    if (heap_paused.load(RELAXED)) return;
    long long live = live_bytes.load(RELAXED) + bytes;
    live_bytes.store(live, RELAXED);
    peak_bytes.store(std::max(live, peak_bytes.load(RELAXED)), RELAXED);
}

void heap::reset() {
    live_bytes.store(0, RELAXED);
    peak_bytes.store(0, RELAXED);
}

long long heap::peak() { return peak_bytes.load(RELAXED); }

void heap::pause(bool paused) { heap_paused.store(paused, RELAXED); }

void fail_check(std::string_view file, int line, const char* code, const char* text) {
    fail_at({code, text}, file.ends_with(SOURCE) ? std::vector{line} : current_lines());
}

void negative_index(long long index) {
    fail_at({"bad-index", "", ",\"index\":" + std::to_string(index)}, current_lines());
}

}  // namespace ojay

#ifdef OJAY_UBSAN
// UndefinedBehaviorSanitizer calls this before it prints anything.
extern "C" void __ubsan_on_report() {
    const char *check, *message, *file;
    unsigned line, column;
    char* address;
    __ubsan_get_current_report_data(&check, &message, &file, &line, &column, &address);
    ojay::on_undefined(check, message, file, static_cast<int>(line));
}
#endif
