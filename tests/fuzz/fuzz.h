/*
 * A fuzz target is one file, NAME_fuzz.c, that defines the two names below. `make fuzz` links it
 * with libFuzzer, and `make check` with mutate.c. It runs in a scratch folder.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A glob of the files to start from. */
extern const char FUZZ_SAMPLES[];

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

static inline _Noreturn void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: %s\n", file, line, condition);
    abort();
}

static inline void fuzz_write(const char *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path, "w");
    REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static inline bool fuzz_is_printable(const char *text)
{
    char clean[4096];
    text_clean(clean, sizeof clean, text);
    return strcmp(clean, text) == 0;
}

#endif
