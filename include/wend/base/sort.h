/* Putting things in order. */
#ifndef WEND_BASE_SORT_H
#define WEND_BASE_SORT_H

#include <stdlib.h>

#include "wend/base/common.h"

static inline int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* For ordering by several things: the first difference that is not zero decides. */
static inline int first_difference(const int64_t *differences, int count) {
    for (int i = 0; i < count; i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

/* qsort(), for a growing array, which is NULL while it is empty. */
static inline void sort(void *items, int count, size_t size,
                        int (*compare)(const void *, const void *)) {
    if (count > 0) {
        qsort(items, (size_t)count, size, compare);
    }
}

#endif
