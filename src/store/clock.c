#include "wend/store/clock.h"

#include <time.h>
#include <unistd.h>

#include "wend/base/rng.h"

int64_t clock_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

Millis clock_millis(void) {
    return clock_nanos() / NANOS_A_MILLI;
}

Date date_today_utc(void) {
    time_t now = time(NULL);
    struct tm parts;
    Date date = {""};
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&now, &parts));
    return date;
}

int date_day_number(Span date) {
    enum { DAYS_BEFORE_1970 = 719469 };
    int year = 0;
    int month = 0;
    int day = 0;
    if (!span_int(span_cut(&date, '-'), 1970, 9999, &year) ||
        !span_int(span_cut(&date, '-'), 1, 12, &month) || !span_int(date, 1, 31, &day)) {
        return -1;
    }
    /* In years that start with March, the leap day comes last, and five months have 153 days. */
    year -= month < 3;
    int days_before_month = (153 * wrap_int(month - 3, 12) + 2) / 5;
    return 365 * year + year / 4 - year / 100 + year / 400 + days_before_month + day -
           DAYS_BEFORE_1970;
}

int64_t wall_clock_micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

uint64_t fresh_number(void) {
    return scramble(scramble(scramble((uint64_t)time(NULL)) + (uint64_t)getpid()) +
                    (uint64_t)clock_nanos());
}
