/* A token bucket: how much someone may do at once, and how fast that comes back. */
#ifndef WEND_BASE_ALLOWANCE_H
#define WEND_BASE_ALLOWANCE_H

#include "wend/base/common.h"

typedef struct {
    int burst, a_second;
} Rate;

/* A zeroed Allowance is full. */
typedef struct {
    Millis full_at;
} Allowance;

/* False, and nothing is spent, if there is not enough. */
static inline bool allowance_spend(Allowance *allowance, Rate rate, int amount, Millis now) {
    Millis full_at = latest(allowance->full_at, now) + (Millis)amount * 1000 / rate.a_second;
    bool is_enough = full_at - now <= (Millis)rate.burst * 1000 / rate.a_second;
    allowance->full_at = is_enough ? full_at : allowance->full_at;
    return is_enough;
}

#endif
