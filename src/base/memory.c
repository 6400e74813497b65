#include "wend/base/memory.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size) {
    void *items = calloc(count > 0 ? count : 1, size);
    if (items == NULL) {
        out_of_memory();
    }
    return items;
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 1;
    void *grown = realloc(items, *capacity * size);
    if (grown == NULL) {
        out_of_memory();
    }
    return grown;
}
