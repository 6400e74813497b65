/* The records of the last rounds that were played in a home or on a host. */
#ifndef WEND_STORE_RECENT_ROUNDS_H
#define WEND_STORE_RECENT_ROUNDS_H

#include "wend/store/record_files.h"

enum { RECENT_ROUNDS_MAX = 50 };

typedef struct {
    char file[FILE_NAME_SIZE];
    int64_t modified;
} RecentRound;

typedef struct {
    RecentRound *items;
    size_t capacity;
    int count;
} RoundList;

/* Keeps a round, and lets the oldest go. */
void recent_rounds_add(const Store *store, const Match *match);

/* Newest first. Free `items` afterwards. */
RoundList recent_rounds_list(const Store *store);

Path recent_round_path(const Store *store, const RecentRound *round);

#endif
