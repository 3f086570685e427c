// A Windows program that runs a Linux one, and waits for it: `bridge TOOL FOLDER OUTPUT ARGUMENT...`.
// It stands in for g++.exe and link.exe. BRIDGE and TOOL are defined when it is compiled.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef LONG(WINAPI* Spawn)(const char* const* arguments, int waits);
typedef char*(CDECL* ToLinux)(const wchar_t* path);

static void* exported(const char* library, const char* name) {
    return (void*)GetProcAddress(GetModuleHandleA(library), name);
}

static char* utf8(const wchar_t* text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char* bytes = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

// An argument may end in a path that starts with a drive.
static char* translated(wchar_t* argument, ToLinux to_linux) {
    wchar_t* colon = wcsstr(argument, L":\\");
    if (!colon) return utf8(argument);
    char* path = to_linux(colon - 1);
    colon[-1] = 0;
    char* start = utf8(argument);
    return strcat(realloc(start, strlen(start) + strlen(path) + 1), path);
}

// The Linux program cannot write to this one's pipes, so it writes to a file.
static void relay(const wchar_t* path) {
    FILE* file = _wfopen(path, L"r");
    for (int byte; (byte = fgetc(file)) != EOF;) fputc(byte, stderr);
    fclose(file);
    DeleteFileW(path);
}

int wmain(int count, wchar_t** given) {
    ToLinux to_linux = (ToLinux)exported("kernel32", "wine_get_unix_file_name");
    Spawn spawn = (Spawn)exported("ntdll", "__wine_unix_spawnvp");
    wchar_t folder[MAX_PATH];
    wchar_t output[MAX_PATH];
    GetCurrentDirectoryW(MAX_PATH, folder);
    GetTempFileNameW(L"C:\\windows\\temp", L"out", 0, output);

    const char** arguments = calloc(count + 4, sizeof *arguments);
    arguments[0] = BRIDGE;
    arguments[1] = TOOL;
    arguments[2] = to_linux(folder);
    arguments[3] = to_linux(output);
    for (int at = 1; at < count; at++) arguments[at + 3] = translated(given[at], to_linux);
    int status = spawn(arguments, TRUE);
    setvbuf(stderr, NULL, _IOFBF, 1 << 16);
    relay(output);
    return status;
}
