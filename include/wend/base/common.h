/* Small things that every layer uses. */
#ifndef WEND_BASE_COMMON_H
#define WEND_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Marks a string for the translators; the screen that shows it looks it up. */
#define N_(text) text

#ifdef __GNUC__
#define PRINTF_LIKE(index, first) __attribute__((format(printf, index, first)))
#else
#define PRINTF_LIKE(index, first)
#endif

typedef int64_t Millis;
#define NEVER INT64_MAX

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* The remainder that is never negative, for things that go round. */
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

static inline Millis earliest(Millis a, Millis b) {
    return a < b ? a : b;
}

static inline Millis latest(Millis a, Millis b) {
    return a > b ? a : b;
}

#endif
