/* What every fuzzer has: libFuzzer's entry point, with the input as text and a store to use. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "wend/draw/language.h"
#include "wend/games.h"
#include "wend/store/store.h"

static void fuzz(Store *store, Span text, Error *error);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one file and one program */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Store store;
    Error error = {0};
    static bool started;
    if (!started) {
        started = true;
        language_start();
    }
    store_open(&store, &GAMES);
    store.catalogue.allows_paths = false;
    fuzz(&store, (Span){(const char *)data, size}, &error);
    store_close(&store);
    return 0;
}

static inline void require(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Quicker than file_replace(), since nothing here needs to reach the disk. */
static inline void put_file(const char *path, Span text) {
    folder_make(path_parent(path).text);
    FILE *file = fopen(path, "wb");
    require(file != NULL && fwrite(text.start, 1, text.length, file) == text.length &&
            fclose(file) == 0);
}

#endif
