/* What every fuzzer has: libFuzzer's entry point, with the input as text and a store to use. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "wend/draw/language.h"
#include "wend/engine/record.h"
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

/* Whatever the rules accept must make a record that loads. */
static inline void require_reload(const Match *match, Error *error) {
    static Record record;
    Buffer text = {0};
    record_write_sealed(match, "", &text);
    require(record_open(&GAMES, "f", buffer_span(&text), &record, error) == RECORD_GOOD);
    Match *again = record_load(&record, error);
    require(again != NULL);
    match_free(again);
    buffer_free(&text);
}

/* Quicker than file_replace(), since nothing here needs to reach the disk. */
static inline void put_file(const char *path, Span text) {
    folder_make(path_parent(path).text);
    FILE *file = fopen(path, "wb");
    require(file != NULL && fwrite(text.start, 1, text.length, file) == text.length &&
            fclose(file) == 0);
}

#endif
