#include "link/solver/hash_set.h"

#include <stdlib.h>

#include "wend/base/memory.h"

enum { FIRST_CAPACITY = 64 };

/* Zero marks an empty slot, so stored hashes have their top bit set. */
static uint64_t as_stored(uint64_t hash) {
    return hash | UINT64_C(1) << 63;
}

/* The slot that holds a hash, or the empty one where it belongs. */
static uint64_t *slot_for(const HashSet *set, uint64_t hash) {
    size_t index = (size_t)hash & (set->capacity - 1);
    while (set->slots[index] != 0 && set->slots[index] != as_stored(hash)) {
        index = (index + 1) & (set->capacity - 1);
    }
    return &set->slots[index];
}

bool hash_set_has(const HashSet *set, uint64_t hash) {
    return set->count > 0 && *slot_for(set, hash) != 0;
}

static void grow(HashSet *set) {
    HashSet grown = {NULL, set->count, set->capacity > 0 ? 2 * set->capacity : FIRST_CAPACITY};
    grown.slots = allocate(grown.capacity, sizeof *grown.slots);
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] != 0) {
            *slot_for(&grown, set->slots[i]) = set->slots[i];
        }
    }
    free(set->slots);
    *set = grown;
}

bool hash_set_add(HashSet *set, uint64_t hash) {
    if (4 * set->count >= 3 * set->capacity) {
        grow(set);
    }
    uint64_t *slot = slot_for(set, hash);
    bool is_new = *slot == 0;
    set->count += is_new;
    *slot = as_stored(hash);
    return is_new;
}

void hash_set_free(HashSet *set) {
    free(set->slots);
    *set = (HashSet){0};
}
