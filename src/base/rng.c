#include "wend/base/rng.h"

Rng rng_stream(uint64_t seed, uint64_t stream) {
    return (Rng){scramble(scramble(seed) + stream)};
}

uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return scramble(rng->state);
}

int rng_below(Rng *rng, int bound) {
    /* With 64 bits and bounds below 2^31, the remainder's bias is under one part in 2^33. */
    return (int)(rng_next(rng) % (uint64_t)bound);
}

void rng_shuffle(Rng *rng, uint16_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = rng_below(rng, last + 1);
        uint16_t held = items[last];
        items[last] = items[other];
        items[other] = held;
    }
}
