// What the runtime's own files share.
#ifndef OJAY_INTERNAL_HPP
#define OJAY_INTERNAL_HPP

#include <string>
#include <string_view>

namespace ojay {

// The index of the design call that is running, or -1.
extern int running_call;

// Ends the case, and the process. A line of 0 is none. `fields` are JSON, each after a comma.
[[noreturn]] void fail(const char* code, std::string_view text = {}, int line = 0, const std::string& fields = {});

// `fail` for a signal handler. It allocates nothing, since the allocator may be what crashed.
[[noreturn]] void fail_in_handler(const char* code);

// `fail` for a check that gives its own place in the source.
[[noreturn]] void fail_check(std::string_view file, int line, const char* code, const char* text = "");

std::string quote(std::string_view text);

// Makes a crash end in `fail`, and starts counting the heap.
void watch_solution();

// The same for the solution's thread, whose stack has this size, where no sanitizer does it.
void watch_thread(std::size_t stack);

// The CPU time of a call.
namespace stopwatch {
void start();
long long nanoseconds();
}  // namespace stopwatch

// The heap that a call needs beyond what it was given.
namespace heap {
void reset();
// Bytes that were allocated, or freed if negative.
void count(long long bytes);
long long peak();
// While paused, memory is the runtime's own.
void pause(bool paused);
}  // namespace heap

}  // namespace ojay

#endif
