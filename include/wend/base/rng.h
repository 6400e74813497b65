/* A seeded generator that gives the same numbers on every machine: Steele, Lea and Flood's
 * SplitMix64. Records replay their food through it, so its output must never change. */
#ifndef WEND_BASE_RNG_H
#define WEND_BASE_RNG_H

#include "wend/base/common.h"

typedef struct {
    uint64_t state;
} Rng;

/* Streams of one seed are independent, so drawing from one never disturbs another. */
Rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(Rng *rng);

/* Uniform from 0 to bound - 1. */
int rng_below(Rng *rng, int bound);

void rng_shuffle(Rng *rng, uint16_t *items, int count);

/* Spreads every bit of `value` over the whole word; also a step for hashing. */
static inline uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

#endif
