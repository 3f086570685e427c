// Links only if the sanitizers' libraries have what `watch.cpp` needs, and ends only if they let a program start.
#include "sanitizers.hpp"

int main(int count, char**) {
    // It gets no arguments, so the calls are only linked.
    if (count == 1) return 0;
#ifdef OJAY_ASAN
    __asan_set_error_report_callback(nullptr);
    __sanitizer_install_malloc_and_free_hooks(nullptr, nullptr);
#endif
#ifdef OJAY_UBSAN
    __ubsan_get_current_report_data(nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
#endif
    __sanitizer_symbolize_pc(nullptr, nullptr, nullptr, 0);
    return __sanitizer_get_module_and_offset_for_pc(nullptr, nullptr, 0, nullptr);
}
