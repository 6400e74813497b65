/* A set of 64-bit hashes that grows as it fills. A zeroed one is empty and ready. */
#ifndef WEND_LINK_SOLVER_HASH_SET_H
#define WEND_LINK_SOLVER_HASH_SET_H

#include "wend/base/common.h"

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} HashSet;

bool hash_set_has(const HashSet *set, uint64_t hash);

/* False if it was there already. */
bool hash_set_add(HashSet *set, uint64_t hash);

void hash_set_free(HashSet *set);

#endif
