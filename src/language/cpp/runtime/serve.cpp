// The loop that answers requests, and every way out of it.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

#include "call.hpp"
#include "internal.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <pthread.h>
#include <unistd.h>
#endif

namespace ojay {
namespace {

constexpr char MARK[] = "\0ojay\0\n";
constexpr int FLUSH_MILLISECONDS = 50;
constexpr std::size_t DEFAULT_STACK = 256 << 20;

std::FILE* requests;
std::FILE* replies;
std::FILE* marks;
// Under a debugger the prints go to the terminal, where a mark would be noise.
bool debugged;

void send(std::FILE* to, std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), to) != bytes.size() || std::fflush(to) != 0) std::_Exit(1);
}

// The reply has its line break.
void end_case(std::string_view reply) {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    if (!debugged) send(marks, {MARK, sizeof MARK - 1});
    send(replies, reply);
}

bool read_request(std::string& line) {
    static char chunk[1 << 16];
    line.clear();
    while (!line.ends_with('\n') && std::fgets(chunk, sizeof chunk, requests)) line += chunk;
    return !line.empty();
}

[[noreturn]] void answer_all() {
    for (std::string line; read_request(line);) {
        Call call(line);
        call.open();
        ojay_case(call);
        end_case(call.reply() + '\n');
    }
    std::_Exit(0);
}

#ifdef _WIN32
constexpr char EMPTY[] = "NUL";

std::FILE* take(int stream, const char* mode) {
    _setmode(stream, _O_BINARY);
    return _fdopen(_dup(stream), mode);
}

DWORD WINAPI run_thread(void* stack) {
    if (!debugged) watch_thread(reinterpret_cast<std::size_t>(stack));
    answer_all();
}

bool start_thread(std::size_t stack) {
    void* argument = reinterpret_cast<void*>(stack);
    return CreateThread(nullptr, stack, run_thread, argument, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr) != nullptr;
}

void rest() { Sleep(FLUSH_MILLISECONDS); }
#else
constexpr char EMPTY[] = "/dev/null";

std::FILE* take(int stream, const char* mode) { return fdopen(dup(stream), mode); }

void* run_thread([[maybe_unused]] void* stack) {
#ifndef OJAY_ASAN
    if (!debugged) watch_thread(reinterpret_cast<std::size_t>(stack));
#endif
    answer_all();
}

bool start_thread(std::size_t stack) {
    pthread_attr_t attributes;
    pthread_t thread;
    // macOS takes only whole pages.
    return pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, stack >> 16 << 16) == 0 &&
           pthread_create(&thread, &attributes, run_thread, reinterpret_cast<void*>(stack)) == 0;
}

void rest() { usleep(FLUSH_MILLISECONDS * 1000); }
#endif

}  // namespace

bool begin() {
    requests = take(0, "rb");
    replies = take(1, "wb");
    marks = take(2, "wb");
    if (!requests || !replies || !marks || !std::freopen(EMPTY, "r", stdin) || dup2(2, 1) < 0) std::_Exit(1);
    std::setvbuf(marks, nullptr, _IONBF, 0);
    debugged = std::getenv("OJAY_DEBUG") != nullptr;
    if (!debugged) watch_solution();
    send(replies, "ready\n");
    return true;
}

void require(bool kept, const char* code) {
    if (!kept) fail(code);
}

void require_budget(const char* method, int calls, int allowed) {
    if (calls <= allowed) return;
    fail("call-budget", {}, 0, ",\"method\":" + quote(method) + ",\"allowed\":" + std::to_string(allowed));
}

void fail(const char* code, std::string_view text, int line, const std::string& fields) {
    std::string details = "\"code\":" + quote(code) + fields + ",\"text\":" + quote(text);
    if (line > 0) details += ",\"line\":" + std::to_string(line);
    if (running_call >= 0) details += ",\"call\":" + std::to_string(running_call);
    end_case("fail {" + details + "}\n");
    std::_Exit(1);
}

void fail_in_handler(const char* code) {
    char call[32] = "";
    if (running_call >= 0) std::snprintf(call, sizeof call, ",\"call\":%d", running_call);
    char reply[128];
    std::snprintf(reply, sizeof reply, "fail {\"code\":\"%s\"%s}\n", code, call);
    end_case(reply);
    std::_Exit(1);
}

void serve() {
    const char* stack = std::getenv("OJAY_STACK");
    if (!start_thread(stack ? std::strtoull(stack, nullptr, 10) : DEFAULT_STACK)) {
        fail("broken", "cannot start a thread");
    }
    // A print must be seen even if the solution never returns.
    for (;;) {
        rest();
        std::fflush(stdout);
    }
}

}  // namespace ojay
