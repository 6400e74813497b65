/* A set of 64-bit hashes that grows as it fills. A zeroed one is empty and ready. */
#ifndef WEND_LINK_HASHES_H
#define WEND_LINK_HASHES_H

#include "wend/base/common.h"

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} Hashes;

bool hashes_have(const Hashes *set, uint64_t hash);
void hashes_add(Hashes *set, uint64_t hash);
void hashes_free(Hashes *set);

#endif
