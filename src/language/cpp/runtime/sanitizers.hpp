// The sanitizers' interface. Not every compiler ships the headers that declare it.
#pragma once
#include <cstddef>

extern "C" {
void __asan_set_error_report_callback(void (*callback)(const char*));
void __sanitizer_set_report_fd(void* descriptor);
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void*, std::size_t),
                                              void (*freed)(const volatile void*));
int __sanitizer_get_ownership(const volatile void* pointer);
std::size_t __sanitizer_get_allocated_size(const volatile void* pointer);
void __sanitizer_symbolize_pc(void* address, const char* format, char* out, std::size_t size);
int __sanitizer_get_module_and_offset_for_pc(void* address, char* path, std::size_t size, void** offset);
void __ubsan_get_current_report_data(const char** check, const char** message, const char** file, unsigned* line,
                                     unsigned* column, char** address);
}
