/* What a list of saves or scores shows of a record, without playing its moves. */
#ifndef WEND_STORE_SUMMARY_H
#define WEND_STORE_SUMMARY_H

#include "wend/engine/record.h"
#include "wend/store/store.h"

enum { RULES_TEXT_SIZE = 160 };

typedef struct {
    const Game *game;
    uint64_t table; /* equal for games under the same rules */
    char mode[ASSET_NAME_SIZE];
    int first_level; /* if it is not the whole of its mode, or else 0 */
    bool has_one_level;
    char changes[RULES_TEXT_SIZE]; /* how the rules differ from the mode: "size 10x6; shift up" */
    char daily[DATE_SIZE], date[DATE_SIZE];
    char player[PLAYER_NAME_SIZE];
    uint64_t seed;
    Result result;
} Summary;

uint64_t table_of(const Setup *setup);

/* Reads one of the store's records. A damaged one is set aside, and one from a newer version is
 * left alone; both get a notice. */
bool summary_read(Store *store, const char *path, Summary *summary);

#endif
