/* The time, the date and chance: what the engine is not allowed to know. */
#ifndef WEND_STORE_CLOCK_H
#define WEND_STORE_CLOCK_H

#include "wend/engine/match.h"

typedef struct {
    char text[DATE_SIZE];
} Date;

enum { NANOS_A_MILLI = 1000000 };

/* Both never go back, and start from an arbitrary point. */
int64_t clock_nanos(void);
Millis clock_millis(void);

Date date_today_utc(void);

/* The days from 1970 to a date, or -1 if the text is none. */
int date_day_number(Span date);

/* Microseconds since 1970, by a clock that people set, and so may go back. */
int64_t wall_clock_micros(void);

/* Different on each call and in each process. Not for secrets. */
uint64_t fresh_number(void);

#endif
