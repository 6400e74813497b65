/* A row of up to 64 cells as one word: bit x is column x. */
#ifndef WEND_BASE_BITS_H
#define WEND_BASE_BITS_H

#include <stdint.h>

static inline uint64_t bit(int index) {
    return UINT64_C(1) << index;
}

/* The lowest `count` bits, for 1 to 64. */
static inline uint64_t low_bits(int count) {
    return UINT64_MAX >> (64 - count);
}

static inline int count_bits(uint64_t word) {
    return __builtin_popcountll(word);
}

/* These two need a word that is not zero. */
static inline int lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

static inline int highest_bit(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

#endif
