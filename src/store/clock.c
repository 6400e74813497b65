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
    return clock_nanos() / 1000000;
}

Date date_today_utc(void) {
    time_t now = time(NULL);
    struct tm parts;
    Date date = {""};
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&now, &parts));
    return date;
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
