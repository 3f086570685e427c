// Reads a request, and writes its answer.
#include "call.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "internal.hpp"

namespace ojay {

int running_call = -1;

namespace {

void expect(bool found, const std::string& wanted) {
    if (!found) fail("unfit-argument", {}, 0, ",\"takes\":" + quote(wanted));
}

// The length of the string token that `text` starts with.
std::size_t string_length(std::string_view text) {
    std::size_t at = 1;
    while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

template <class T>
void read_integer(Call& call, T& value, const char* wanted) {
    std::string_view token = call.token();
    auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
    if (error != std::errc() || end != token.data() + token.size()) expect(false, wanted);
}

}  // namespace

#ifndef _WIN32
static std::clock_t started;

void stopwatch::start() { started = std::clock(); }

long long stopwatch::nanoseconds() { return (std::clock() - started) * (1'000'000'000LL / CLOCKS_PER_SEC); }
#endif

char Call::peek() {
    if (rest.starts_with(',')) rest.remove_prefix(1);
    return rest.front();
}

std::string_view Call::token() {
    if (peek() == '[') expect(false, "a single value");
    std::string_view token = rest.substr(0, peek() == '"' ? string_length(rest) : rest.find_first_of(",]"));
    rest.remove_prefix(token.size());
    return token;
}

std::size_t Call::open() {
    if (peek() != '[') expect(false, "a list");
    rest.remove_prefix(1);
    std::size_t count = rest.starts_with(']') ? 0 : 1;
    for (std::size_t at = 0, depth = 1; depth > 0; at += rest[at] == '"' ? string_length(rest.substr(at)) : 1) {
        depth += (rest[at] == '[') - (rest[at] == ']');
        count += depth == 1 && rest[at] == ',';
    }
    return count;
}

void Call::close() { rest.remove_prefix(1); }

void Call::start() {
    heap::reset();
    stopwatch::start();
}

void Call::stop() {
    nanoseconds = stopwatch::nanoseconds();
    memory = heap::peak();
}

void Call::put(std::string_view json) {
    heap::pause(true);
    if (!answer.empty() && answer.back() != '[' && json != "]") answer += ',';
    answer += json;
    heap::pause(false);
}

void Call::construct(const char* methods) {
    std::vector<std::string> names;
    read(*this, names);
    const std::string all = std::string(" ") + methods;
    for (; names.size() > 1; names.pop_back()) {
        std::string_view before = std::string_view(all).substr(0, all.find(" " + names.back() + " "));
        pending.push_back(static_cast<int>(std::count(before.begin(), before.end(), ' ')));
    }
    open();
    open();
    put("[");
    put("null");
    running_call = 0;
    start();
}

int Call::next_method() {
    close();
    if (pending.empty()) {
        stop();
        put("]");
        return -1;
    }
    open();
    running_call++;
    int method = pending.back();
    pending.pop_back();
    return method;
}

int Call::codec_step() {
    std::string_view step = token();
    return step == "\"encode\"" ? 0 : step == "\"decode\"" ? 1 : 2;
}

std::string Call::reply() const {
    return "ok " + std::to_string(nanoseconds) + " " + std::to_string(memory) + " " + answer;
}

void read(Call& call, int& value) { read_integer(call, value, "an integer of 32 bits"); }

void read(Call& call, long long& value) { read_integer(call, value, "an integer"); }

void read(Call& call, double& value) {
    std::string_view token = call.token();
    char* end = nullptr;
    value = std::strtod(token.data(), &end);
    if (end == token.data()) expect(false, "a number");
}

void read(Call& call, bool& value) {
    std::string_view token = call.token();
    value = token == "true";
    if (!value && token != "false") expect(false, "a boolean");
}

void read(Call& call, char& value) {
    std::string text;
    read(call, text);
    if (text.size() != 1) expect(false, "a character of one byte");
    value = text[0];
}

void read(Call& call, std::string& value) {
    if (call.peek() != '"') expect(false, "a string");
    std::string_view token = call.token();
    for (std::size_t at = 1; at + 1 < token.size(); at++) {
        char next = token[at];
        if (next == '\\') {
            next = token[++at];
            next = next == 'n' ? '\n' : next == 'r' ? '\r' : next == 't' ? '\t' : next;
            // ojay escapes only ASCII characters.
            if (next == 'u') {
                next = static_cast<char>(std::stoi(std::string(token.substr(at + 1, 4)), nullptr, 16));
                at += 4;
            }
        }
        value += next;
    }
    value.shrink_to_fit();
}

void read(Call& call, std::vector<bool>& values) {
    for (std::size_t count = call.open(); count > 0; count--) {
        bool value = false;
        read(call, value);
        values.push_back(value);
    }
    call.close();
}

void write(Call& call, int value) { call.put(std::to_string(value)); }

void write(Call& call, long long value) { call.put(std::to_string(value)); }

void write(Call& call, double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.17g", value);
    call.put(std::isnan(value) ? "NaN" : !std::isinf(value) ? text : value < 0 ? "-Infinity" : "Infinity");
}

void write(Call& call, char value) { call.put(quote({&value, 1})); }

void write(Call& call, std::string_view value) { call.put(quote(value)); }

std::string quote(std::string_view text) {
    std::string out = "\"";
    for (char next : text) {
        if (static_cast<unsigned char>(next) < ' ') {
            out.append(next < 16 ? "\\u000" : "\\u001") += "0123456789abcdef"[next % 16];
        } else {
            out.append(next == '"' || next == '\\' ? "\\" : "") += next;
        }
    }
    return out + '"';
}

OJAY_COMMON_VECTORS()

}  // namespace ojay
